/** Names that may be one person's: "Bob S.", "Smith, Bob" and "Bob Smyth" for "Bob Smith". */
import { nameKey } from './names';

export interface NameParts {
  key: string;
  words: string[];
}

export function partsOf(name: string): NameParts {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').split(/[\s,._-]+/);
  return { key: nameKey(name), words: words.map(nameKey).filter(Boolean) };
}

export function areAlike(a: NameParts, b: NameParts): boolean {
  const [short, long] = a.key.length <= b.key.length ? [a, b] : [b, a];
  if (short.key.length >= 4 && long.key.startsWith(short.key)) return true;
  if (short.key.length >= 4 && withinEdits(short.key, long.key, short.key.length > 8 ? 2 : 1))
    return true;

  const unmatched = [...long.words];
  const abridges = short.words
    .toSorted((one, other) => other.length - one.length)
    .every((word) => {
      const index = unmatched.findIndex((other) => other.startsWith(word));
      return index >= 0 && unmatched.splice(index, 1).length > 0;
    });
  return abridges && short.words.some((word) => word.length >= 3 || long.words.includes(word));
}

/** An edit adds, drops or changes a letter, or swaps two. */
function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a === b) return true;
  if (edits === 0) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (fromA: number, fromB: number): boolean =>
    withinEdits(a.slice(at + fromA), b.slice(at + fromB), edits - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}
