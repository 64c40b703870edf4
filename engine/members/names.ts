import unhomoglyph from 'unhomoglyph';
import { refuse, type Outcome } from '../outcome';

export const MIN_NAME_LENGTH = 2;
export const MAX_NAME_LENGTH = 20;

export type NameRefusal =
  | 'name-too-short'
  | 'name-too-long'
  | 'name-has-odd-characters'
  | 'name-mixes-alphabets'
  | 'name-taken';

export const NAME_PROBLEMS: Record<NameRefusal, string> = {
  'name-too-short': `Use at least ${MIN_NAME_LENGTH} letters or digits.`,
  'name-too-long': `Use at most ${MAX_NAME_LENGTH} characters.`,
  'name-has-odd-characters': 'Use only letters, digits, spaces and ordinary punctuation.',
  'name-mixes-alphabets': 'Use letters from one alphabet.',
  'name-taken': 'Somebody here has that name, or one that looks like it.',
};

export interface Name {
  name: string;
  key: string;
  /** Null unless it differs from `key`. */
  lookKey: string | null;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ALLOWED = /^(?:[\p{L}\p{N}]\p{M}{0,3}|[ -~’])*$/u;
const LOOKALIKE_ALPHABETS = [/\p{sc=Latin}/u, /\p{sc=Greek}/u, /\p{sc=Cyrillic}/u];

export const FORMER_MEMBER = 'Former member';

/** What the room itself is called at a table and in the feed. */
const RESERVED = ['dealer', 'the dealer', 'house', 'the house', 'shuffleup', FORMER_MEMBER];

/**
 * Equal for names that a reader could take for each other. Unicode's confusables (UTS 39) are
 * folded in both cases, since Cyrillic В passes for B and yet is the same letter as в.
 */
export function nameKey(name: string): string {
  const capitals = name.replace(INVISIBLE, '').normalize('NFKD').toUpperCase();
  return unhomoglyph(unhomoglyph(capitals).toLowerCase())
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '')
    .replaceAll('i', 'l');
}

/** Small letters that pass for Latin ones in common fonts, which Unicode's list leaves out. */
const ALSO_ALIKE = new Map(
  Object.entries({ п: 'n', и: 'u', ш: 'w', ь: 'b', ω: 'w', μ: 'u', ς: 'c' }),
);

/**
 * The key of the name as it is written. Greek ν passes for v while its capital passes for N, so one
 * key cannot do both without making those two Latin letters the same.
 */
function writtenKey(name: string): string {
  return nameKey(
    name.normalize('NFKD').replace(/\P{ASCII}/gu, (letter) => {
      const alike = ALSO_ALIKE.get(letter) ?? unhomoglyph(letter).replace(/\p{M}/gu, '');
      return /^[a-z0-9]+$/i.test(alike) ? alike : letter;
    }),
  );
}

export const RESERVED_KEYS = RESERVED.map(nameKey);

export function keyedName(name: string): Name {
  const [key, written] = [nameKey(name), writtenKey(name)];
  return { name, key, lookKey: written === key ? null : written };
}

/** Two names can be taken for each other if they share any of these. */
export function keysOf({ key, lookKey }: Name): string[] {
  return lookKey === null ? [key] : [key, lookKey];
}

/** The name as it will be shown, and its keys. */
export function readName(typed: string): Outcome<Exclude<NameRefusal, 'name-taken'>, Name> {
  const name = typed.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (Array.from(name).length > MAX_NAME_LENGTH) return refuse('name-too-long');
  if (!ALLOWED.test(name)) return refuse('name-has-odd-characters');
  if ((name.match(/[\p{L}\p{N}]/gu)?.length ?? 0) < MIN_NAME_LENGTH)
    return refuse('name-too-short');
  if (LOOKALIKE_ALPHABETS.filter((alphabet) => alphabet.test(name)).length > 1) {
    return refuse('name-mixes-alphabets');
  }
  return { ok: true, ...keyedName(name) };
}
