import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { writeNote } from '../../club/notes/write-note';
import { findMember } from '../../db/members/member';
import { GAMES } from '../../engine/event/kinds';
import { requireMember, requireViewer } from '../http/access/guards.server';
import { parseForm, refusalResponse } from '../http/forms/parse-form.server';
import { parseQuery, requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { NOTE_PROBLEMS, noteLabel, noteText } from '../notes/fields.server';
import { loadCard } from '../table/people/load-card.server';

const querySchema = z.object({
  game: z.enum(GAMES).catch('holdem'),
  event: z.guid().nullable().catch(null),
});

const noteSchema = z
  .object({
    text: noteText,
    label: z.preprocess((sent) => (sent === '' ? null : sent), noteLabel.nullable()),
  })
  .partial();

/** For the card that a seat opens. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const member = await findMember(args.context.db.sql, args.params.id ?? '');
  if (!member || member.status === 'pending') throw notFound('player');
  const query = parseQuery(args.request, querySchema);
  const card = await loadCard(args.context, viewer?.id ?? null, member, query);
  return Response.json(card, { headers: { 'Cache-Control': 'no-store' } });
}

/** Saves the viewer's note on this player. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const author = await requireMember(args);
  const key = { authorId: author.id, playerId: requireId(args.params.id, 'player') };
  const form = await parseForm(args.request, noteSchema);
  if (!form.ok) return refusalResponse(form.refusal);
  const written = await writeNote(args.context, key, form.value);
  return written.ok
    ? Response.json({ saved: true })
    : refusalResponse(form.refuse(NOTE_PROBLEMS[written.refusal]));
}
