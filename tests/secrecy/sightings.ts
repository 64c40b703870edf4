/** Finds the cards in whatever a viewer was sent, and which hand each was sent as part of. */
import { decode } from 'turbo-stream';
import { cardName } from '../../app/table/felt/cards/card-words';
import { CARDS } from '../../engine/cards/card';
import type { Answer } from './served-room';

export interface Sighting {
  card: string;
  where: string;
  /** Null for a card that came as part of no hand. */
  hand: number | null;
  /** Set if somebody acted after it was sent: the size of the board that they acted on. */
  boardThen?: number;
}

const CARD = '[2-9TJQKA][cdhs]';
/** In running text one card alone is a word or a time, such as "As" and "2h". */
const CARDS_IN_TEXT = new RegExp(
  `^${CARD}$|\\[${CARD}\\]|"${CARD}"|d db ${CARD}|(?<![\\w+/=-])${CARD}(?:[ ,]*${CARD})+(?![\\w+/=-])`,
  'g',
);
const PNG_AS_TEXT = '\uFFFDPNG\r\n';
const BOARD_SIZES = { flop: 3, turn: 4, river: 5 };

export function inText(text: string, where: string, hand: number | null = null): Sighting[] {
  // A picture's compressed bytes spell two cards now and then.
  if (text.startsWith(PNG_AS_TEXT)) return [];
  const written = [...text.matchAll(CARDS_IN_TEXT)].flatMap(([run]) =>
    run.match(new RegExp(CARD, 'g')),
  );
  const spoken = text.includes(' of ') ? CARDS.filter((card) => text.includes(cardName(card))) : [];
  return [...written, ...spoken].map((card) => ({ card, where, hand }));
}

function inData(value, where: string, hand: number | null = null, read = inText): Sighting[] {
  if (typeof value === 'string') return read(value, where, hand);
  if (typeof value !== 'object' || value === null) return [];
  const own = value.record?.number ?? ((value.board ?? value.remarks) ? value.number : undefined);
  const entries = Symbol.iterator in value ? [...value] : Object.entries(value);
  return entries.flatMap((entry) => inData(entry, where, own ?? hand, read));
}

/** One socket's messages, in the order in which they came. */
export function onSocket(messages): Sighting[] {
  const all: Sighting[] = [];
  const tables = new Map<string, { hand: number | null; board: number; since: Sighting[] }>();
  for (const { events = [], own, ...message } of messages) {
    const where = `${message.type} on ${message.topic}`;
    const table = tables.get(message.topic) ?? { hand: null, board: 0, since: [] };
    tables.set(message.topic, table);
    const see = (value: unknown, hand: number | null) => {
      const found = inData(value, where, hand);
      all.push(...found);
      table.since.push(...found);
    };

    if (message.type === 'snapshot') {
      const hand = message.state?.hand;
      Object.assign(table, { hand: hand?.number ?? null, board: BOARD_SIZES[hand?.phase] ?? 0 });
    }
    see(message, table.hand);
    for (const event of events) {
      if (event.type === 'hand-started') Object.assign(table, { hand: event.hand, board: 0 });
      if (event.type === 'board') table.board = BOARD_SIZES[event.street];
      see(event, table.hand);
      if (event.type !== 'acted') continue;
      for (const earlier of table.since.splice(0)) {
        if (earlier.hand === table.hand) earlier.boardThen = table.board;
      }
    }
    see(own, own?.hand);
  }
  return all;
}

/** `hand` is the one that the address itself names. `numberOf` takes a hand's number in the whole room. */
export async function inAnswer(
  where: string,
  { headers, text }: Answer,
  hand: number | null,
  numberOf: (id: number) => number | null,
): Promise<Sighting[]> {
  const type = headers.get('content-type') ?? '';
  const found = inData([...headers], where);
  if (type.includes('html')) {
    const enqueued = /streamController\.enqueue\((".*?")\);<\/script>/gs;
    const data = [...text.matchAll(enqueued)].map(([, chunk]) => JSON.parse(chunk)).join('');
    const rows = text.replace(enqueued, '').split(/(?=<tr[ >])|(?<=<\/tr>)/);
    return [
      ...found,
      ...(data ? inData(await decodeData(data), where, hand) : []),
      ...rows.flatMap((row) => {
        const linked = row.startsWith('<tr') ? /\/hands\/(\d+)/.exec(row) : null;
        return inText(row, where, linked ? Number(linked[1]) : hand);
      }),
    ];
  }

  // A download may come by itself, or as a string in data.
  const inFile: typeof inText = (file, _, outer) =>
    file.split(/^(?=\[\d+\]$|PokerStars Hand #)/m).flatMap((part) => {
      const [, number, id] = /^\[(\d+)\]|^PokerStars Hand #(\d+)/.exec(part) ?? [];
      // The file of all a member's hands names each by its id, since events repeat their numbers.
      const byId = id ?? (where.includes('/my-game/') ? number : undefined);
      return inText(part, where, byId ? numberOf(Number(byId)) : Number(number) || outer);
    });
  const parse = type.includes('x-script')
    ? decodeData
    : type.includes('json')
      ? JSON.parse
      : String;
  return [...found, ...inData(await parse(text), where, hand, inFile)];
}

/** Remix's own kinds of value, such as redirects, are kept as the lists that they are sent as. */
async function decodeData(text: string): Promise<unknown> {
  const plugins = [(...parts: unknown[]) => ({ value: parts })];
  return (await decode(new Blob([text]).stream(), { plugins })).value;
}
