import {
  handNamed,
  isOneHand,
  NO_HAND,
  parseToml,
  readPhh,
  salvage,
  type Parsed,
  type PhhEntry,
} from './file';
import { requireParsable, sectionsOf, type TextSource } from './sections';

/** Sections that are joined until they are TOML by themselves. */
type Table = { name: string | null } & Parsed;

type Layout = { is: 'hand-by-hand' | 'interwoven' } | { is: 'broken'; error: string };

/** A table is taken to be broken once this many characters have been parsed in search of its end. */
const MAX_SEARCH_LENGTH = 16 * 1024 * 1024;

/**
 * What `readPhh` gives, with one hand in memory at a time. The file is read through first, because
 * in TOML its last line can add to its first hand.
 */
export function* streamPhh(source: TextSource): Generator<PhhEntry, void> {
  const layout = layoutOf(source);
  if (layout.is === 'broken') return yield* salvage(source, layout.error);
  if (layout.is === 'interwoven') return yield* readPhh(wholeText(source));

  let hasHands = false;
  for (const table of tablesOf(source)) {
    if ('error' in table) yield table;
    else if (table.name !== null) {
      for (const hand of handNamed(table.name, table.fields)) {
        hasHands = true;
        yield hand;
      }
    }
  }
  if (!hasHands) yield NO_HAND;
}

function layoutOf(source: TextSource): Layout {
  const hasHeader = new Map<string, boolean>();
  for (const table of tablesOf(source)) {
    if ('error' in table) return { is: 'broken', error: table.error };
    const { name, fields } = table;
    if (name !== null && hasHeader.get(name)) return { is: 'broken', error: 'a name is repeated' };
    if (isOneHand(fields)) return { is: 'interwoven' };
    for (const key of Object.keys(fields)) {
      const isStrayHand = key !== name && handNamed(key, fields).length > 0;
      if (isStrayHand || hasHeader.has(key)) return { is: 'interwoven' };
      hasHeader.set(key, key === name);
    }
  }
  return { is: 'hand-by-hand' };
}

/**
 * Text that parses cannot end inside a string or a list, so the header after it is a real one.
 * The first table that is broken is the last that this gives.
 */
function* tablesOf(source: TextSource): Generator<Table, void> {
  let unended:
    { name: string | null; linesBefore: number; text: string; error: string } | undefined;
  let searched = 0;
  for (const section of sectionsOf(source)) {
    const { name, linesBefore } = unended ?? section;
    const text = unended ? `${unended.text}\n${section.text}` : section.text;
    searched = unended ? searched + text.length : 0;
    const parsed = parseToml(text, linesBefore);
    unended = 'error' in parsed ? { name, linesBefore, text, ...parsed } : undefined;
    if (!unended) yield { name, ...parsed };
    else if (searched > MAX_SEARCH_LENGTH) break;
  }
  if (unended) yield { name: unended.name, error: unended.error };
}

function wholeText(source: TextSource): string {
  let text = '';
  for (const piece of source()) requireParsable((text += piece).length);
  return text;
}
