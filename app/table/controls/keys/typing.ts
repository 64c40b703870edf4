/** Tells the table's keys from prose, by what is typed in one go. */

/** A key that plays waits this long, in case it is the first letter of a word. */
export const WORD_GAP_MS = 400;
/** Prose goes on through pauses shorter than this. */
const PROSE_GAP_MS = 2000;
/** Presets, and then one key that acts, which may be struck again. */
const COMMAND = /^[1-5]*(?:([bcfirs])\1*)?$/;

export interface Typing {
  text: string;
  at: number;
}

export const NOT_TYPING: Typing = { text: '', at: 0 };

export function isProse({ text }: Typing): boolean {
  return !COMMAND.test(text);
}

/** `key` is a `KeyboardEvent`'s. Space and Enter by themselves are for pressing buttons. */
export function afterKey(typing: Typing, key: string, at: number): Typing {
  if (key === 'Escape' || key === 'Tab') return NOT_TYPING;
  const goesOn = at - typing.at < (isProse(typing) ? PROSE_GAP_MS : WORD_GAP_MS);
  const text = goesOn ? typing.text : '';
  const isLetter = key.length === 1 && (key !== ' ' || text !== '');
  return { text: isLetter ? text + key.toLowerCase() : text, at };
}
