import { listInWords } from '../../engine/list-in-words';
import type { PasswordRules } from '../../supabase/accounts';

const SMALL = 'abcdefghijklmnopqrstuvwxyz';
const CAPITAL = SMALL.toUpperCase();

/** The sets that Supabase's dashboard offers, apart from its symbols, which are best spelled out. */
const SET_NAMES = new Map([
  [SMALL, 'a lower-case letter'],
  [CAPITAL, 'a capital letter'],
  [SMALL + CAPITAL, 'a letter'],
  ['0123456789', 'a digit'],
]);

/** Tells somebody what their new password lacks. */
export function describeRules(broken: PasswordRules | undefined): string {
  const { minLength, characterSets = [], leaked } = broken ?? {};
  const kinds = characterSets.map((set) => SET_NAMES.get(set) ?? `one of ${set}`);
  const sentences = [
    leaked && 'That password has been in a data leak. Choose another.',
    minLength && `Use at least ${minLength} characters.`,
    kinds.length > 0 && `Include ${listInWords(kinds)}.`,
  ];
  return (
    sentences.filter(Boolean).join(' ') || 'That password is too easy to guess. Choose another.'
  );
}
