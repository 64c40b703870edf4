import { z } from 'zod';
import { writeNote } from '../../club/notes/write-note';
import { listNotes } from '../../db/notes/notes';
import { operation } from '../http/api/operation';
import { cursorOf, idPageQuery, nextCursor } from '../http/api/paging';
import { id } from '../http/api/values';
import { NOTE_PROBLEMS, noteLabel, noteText } from './fields.server';

const noteShape = z.object({ player_id: id, text: z.string(), label: noteLabel.nullable() });

export const noteOperations = [
  operation({
    id: 'listMyNotes',
    method: 'GET',
    path: '/me/notes',
    summary: 'Your private notes and labels on players',
    access: 'read',
    query: idPageQuery,
    answer: z.object({
      notes: z.array(noteShape.extend({ name: z.string() })),
      next_cursor: nextCursor,
    }),
    async run({ context, caller, query }) {
      const { rows, next } = await listNotes(context.db.sql, caller.member.id, query);
      const notes = rows.map((note) => ({ ...note, player_id: note.playerId }));
      return { notes, next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'writeNote',
    method: 'PATCH',
    path: '/me/notes/{id}',
    summary: 'Write your note on a player, or change their label',
    description: 'Only what is sent changes. An empty text with no label removes the note.',
    access: 'play',
    body: z.strictObject({ text: noteText, label: noteLabel.nullable() }).partial(),
    answer: noteShape,
    refusals: NOTE_PROBLEMS,
    async run({ context, caller, params, body }) {
      const key = { authorId: caller.member.id, playerId: params.id };
      const written = await writeNote(context, key, body);
      return written.ok ? { ...written.note, player_id: params.id } : written;
    },
  }),
];
