import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { findMember } from '../../db/members/member';
import { findPersona } from '../../db/practice/games';
import { USUAL_PERSONA } from '../../engine/bots/persona';
import { GAMES } from '../../engine/event/kinds';
import { requireViewer } from '../http/access/guards.server';
import { parseQuery } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { loadPublicFigures } from '../stats/load-figures.server';
import type { SeatFacts } from '../stats/SeatCard';

const querySchema = z.object({
  game: z.enum(GAMES).catch('holdem'),
  event: z.guid().nullable().catch(null),
});

/** For the card that a seat opens. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const { sql } = args.context.db;
  const member = await findMember(sql, args.params.id ?? '');
  if (!member || member.status === 'pending') throw notFound('player');
  const { game, event } = parseQuery(args.request, querySchema);
  const card: SeatFacts = {
    figures: await loadPublicFigures(args.context, member.id, game),
    persona:
      member.bot && event ? ((await findPersona(sql, event, member.id)) ?? USUAL_PERSONA) : null,
  };
  return Response.json(card, { headers: { 'Cache-Control': 'no-store' } });
}
