import { z } from 'zod';
import type { NoteRefusal } from '../../club/notes/write-note';
import { LABELS, MAX_NOTES, NOTE_MAX_LENGTH } from '../../engine/notes/note';
import { formatCount } from '../ui/format/numbers';

/** Nobody else reads it, so it keeps its lines and is not tidied. */
export const noteText = z
  .string()
  .overwrite((text) => text.replaceAll('\r\n', '\n').trim())
  .max(NOTE_MAX_LENGTH, `Use at most ${formatCount(NOTE_MAX_LENGTH)} characters.`)
  .refine((text) => !/[\0\p{Cs}]/u.test(text), 'The note holds a character that is not text.');

export const noteLabel = z.enum(LABELS, `Choose one of ${LABELS.join(', ')}.`);

export const NOTE_PROBLEMS: Record<NoteRefusal, string> = {
  'no-such-member': 'This player is not in the club.',
  'own-note': 'Notes are for other players.',
  'too-many-notes': `You have notes on ${formatCount(MAX_NOTES)} players, which is the most. Clear one first.`,
};
