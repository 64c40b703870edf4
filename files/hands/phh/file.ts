import { parse, TomlError } from 'smol-toml';
import { quoted } from './fault';
import { sectionsOf, type TextSource } from './sections';

export type PhhFields = Record<string, unknown>;

/** One hand of a file. `name` is its table's name, or null in a file that is a single hand. */
export type PhhEntry = { name: string | null } & ({ fields: PhhFields } | { error: string });

export type Parsed = { fields: PhhFields } | { error: string };

export const NO_HAND: PhhEntry = { name: null, error: 'it holds no hand' };

const HAND_FIELDS = ['variant', 'actions', 'starting_stacks', 'antes', 'hand', 'players'];

/** Splits a `.phh` or `.phhs` into hands, in the order that they are written. */
export function readPhh(source: string): PhhEntry[] {
  const sections = [...sectionsOf(() => [source])];
  const document = parseToml(sections.map(({ text }) => text).join('\n'), 0);
  if ('error' in document) return [...salvage(() => [source], document.error)];

  const { fields } = document;
  if (isOneHand(fields)) return [{ name: null, fields }];

  // An object lists numeric keys in rising order, whatever their order in the file.
  const names = new Set([...sections.flatMap(({ name }) => name ?? []), ...Object.keys(fields)]);
  const hands = [...names].flatMap((name) => handNamed(name, fields));
  return hands.length > 0 ? hands : [NO_HAND];
}

export function isOneHand(document: PhhFields): boolean {
  return 'variant' in document || 'actions' in document;
}

/**
 * Reads a broken file table by table, so that one bad hand does not take the rest with it. The
 * file's own `error` comes first, unless it shows in some table.
 */
export function* salvage(source: TextSource, error: string): Generator<PhhEntry, void> {
  if (!hasError(readEachSection(source))) yield { name: null, error };
  yield* readEachSection(source);
}

function hasError(entries: Iterable<PhhEntry>): boolean {
  for (const entry of entries) if ('error' in entry) return true;
  return false;
}

function* readEachSection(source: TextSource): Generator<PhhEntry, void> {
  const seen = new Set<string>();
  for (const { name, linesBefore, text } of sectionsOf(source)) {
    if (name === null) continue;
    const section = seen.has(name)
      ? { error: `broken TOML on line ${linesBefore + 1}: the name is used twice` }
      : parseToml(`${text}\n`, linesBefore);
    seen.add(name);
    yield* 'error' in section ? [{ name, ...section }] : handNamed(name, section.fields);
  }
}

export function handNamed(name: string, document: PhhFields): PhhEntry[] {
  const fields = Object.hasOwn(document, name) ? document[name] : null;
  if (!isTable(fields)) return [];
  // A table of notes is an unknown key. An empty one is a hand that was cut short.
  const keys = Object.keys(fields);
  const isNotes = keys.length > 0 && !keys.some((key) => HAND_FIELDS.includes(key));
  return isNotes ? [] : [{ name, fields }];
}

function isTable(value: unknown): value is PhhFields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function parseToml(text: string, linesBefore: number): Parsed {
  try {
    return { fields: parse(text, { integersAsBigInt: 'asNeeded' }) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.replace(/^Invalid TOML document: |\n.*/gs, '');
    const line = text.split('\n', error.line).at(-1) ?? '';
    const near = line.slice(Math.max(0, error.column - 25));
    const where = `line ${linesBefore + error.line}${near ? `, near ${quoted(near)}` : ''}`;
    return { error: `broken TOML on ${where}: ${cause}` };
  }
}
