import { changeNote, countNotes, holdBoth, readNote, type NoteKey } from '../../db/notes/notes';
import { MAX_NOTES, type Note } from '../../engine/notes/note';
import { refuse, type Outcome } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';

export type NoteRefusal = 'no-such-member' | 'own-note' | 'too-many-notes';

/** What is left out stays as it is, so a label chosen on one device undoes no text from another. */
export function writeNote(
  services: ClubServices,
  key: NoteKey,
  changes: Partial<Note>,
): Promise<Outcome<NoteRefusal, { note: Note }>> {
  return transact(services, async ({ tx }) => {
    if (key.authorId === key.playerId) return refuse('own-note');
    if (!(await holdBoth(tx, key))) return refuse('no-such-member');
    const before = await countNotes(tx, key.authorId);
    await changeNote(tx, key, changes);
    if (before >= MAX_NOTES && (await countNotes(tx, key.authorId)) > before) {
      return refuse('too-many-notes');
    }
    return { ok: true, note: await readNote(tx, key) };
  });
}
