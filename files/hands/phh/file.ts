import { parse, TomlError } from 'smol-toml';
import { quoted } from './fault';

export type PhhFields = Record<string, unknown>;

/** One hand of a file. `name` is its table's name, or null in a file that is a single hand. */
export type PhhEntry = { name: string | null } & ({ fields: PhhFields } | { error: string });

interface Section {
  name: string;
  /** Lines of the file before this one. */
  linesBefore: number;
  text: string;
}

const HAND_FIELDS = ['variant', 'actions', 'starting_stacks', 'antes', 'hand', 'players'];
const HEADER = /^[ \t]*\[[ \t]*(?:([\w-]+)|"([^"]*)"|'([^']*)')[ \t]*\][ \t]*(?:#.*)?$/;

/** Splits a `.phh` or `.phhs` into hands, in the order that they are written. */
export function readPhh(source: string): PhhEntry[] {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const document = parseToml(text, 0);
  if ('error' in document) return salvage(text, document.error);

  const { fields } = document;
  if ('variant' in fields || 'actions' in fields) return [{ name: null, fields }];

  // An object lists numeric keys in rising order, whatever their order in the file.
  const names = new Set([...sectionsOf(text).map(({ name }) => name), ...Object.keys(fields)]);
  const hands = [...names].flatMap((name) => handNamed(name, fields));
  return hands.length > 0 ? hands : [{ name: null, error: 'it holds no hand' }];
}

/** Reads a broken file table by table, so that one bad hand does not take the rest with it. */
function salvage(text: string, error: string): PhhEntry[] {
  const seen = new Set<string>();
  const entries = sectionsOf(text).flatMap(({ name, linesBefore, text }): PhhEntry[] => {
    if (seen.has(name)) {
      return [{ name, error: `broken TOML on line ${linesBefore + 1}: the name is used twice` }];
    }
    seen.add(name);
    const section = parseToml(text, linesBefore);
    return 'error' in section ? [{ name, ...section }] : handNamed(name, section.fields);
  });
  return entries.some((entry) => 'error' in entry) ? entries : [{ name: null, error }, ...entries];
}

function handNamed(name: string, document: PhhFields): PhhEntry[] {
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

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  text.split('\n').forEach((line, linesBefore) => {
    const header = HEADER.exec(line);
    const name = header?.[1] ?? header?.[2] ?? header?.[3];
    if (name !== undefined) sections.push({ name, linesBefore, text: '' });
    const section = sections.at(-1);
    if (section) section.text += `${line}\n`;
  });
  return sections;
}

function parseToml(text: string, linesBefore: number): { fields: PhhFields } | { error: string } {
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
