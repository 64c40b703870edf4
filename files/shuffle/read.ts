import {
  LINE_SCHEMAS,
  NOT_A_RECORD,
  RECORD_FORMAT,
  type Damage,
  type RecordLine,
} from '../../engine/shuffle/lines';
import { decoderFor } from '../text';

/** Many times a ten-handed line. It bounds the memory that any file can take. */
const MAX_LINE_LENGTH = 16_384;

/** A record's lines, a batch for each chunk of the file. The first damage ends them. */
export async function* readRecord(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<(RecordLine | Damage)[], void> {
  let number = 0;
  let started = false;
  for await (const texts of textLines(chunks)) {
    const lines: (RecordLine | Damage)[] = [];
    for (const text of texts) {
      number++;
      if (text.length <= MAX_LINE_LENGTH && text.trim() === '') continue;
      const line = parseLine(text, number, started);
      lines.push(line);
      if (line.type === 'damage') {
        yield lines;
        return;
      }
      started = true;
    }
    yield lines;
  }
}

function parseLine(text: string, number: number, started: boolean): RecordLine | Damage {
  const damage = (problem: string): Damage => ({ type: 'damage', problem });
  const fields = text.length > MAX_LINE_LENGTH ? null : objectIn(text);
  if (!started) {
    if (fields?.type !== 'shuffle') return damage(NOT_A_RECORD);
    if (typeof fields.format === 'number' && fields.format > RECORD_FORMAT) {
      return damage(`This record has format ${fields.format}, and needs a newer Shuffleup.`);
    }
  }
  if (!fields) return damage(`Line ${number} is damaged or cut short: it is not a JSON object.`);

  const { type } = fields;
  if (type !== 'shuffle' && type !== 'contribution' && type !== 'hand' && type !== 'envelope') {
    return damage(`Line ${number} is damaged: it is not a contribution, a hand or an envelope.`);
  }
  if (started && type === 'shuffle') {
    return damage(`Line ${number} begins another record. Check each event’s file by itself.`);
  }
  const parsed = LINE_SCHEMAS[type].safeParse(fields);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.') ?? '';
  return damage(`Line ${number} is damaged: its field ${field} is missing or not valid.`);
}

function objectIn(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

/** The decoder drops a byte-order mark, and the carriage return of a CRLF is white space to JSON. */
async function* textLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string[], void> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    decoder ??= decoderFor(chunk);
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    yield lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  yield [rest];
}
