import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { previewDisqualification } from '../../../club/integrity/disqualify';
import { listDisqualified } from '../../../db/integrity/corrections';
import { findMember } from '../../../db/members/member';
import { findListing } from '../../../db/tournaments/listing';
import { readStandings } from '../../../db/tournaments/standings';
import { requireAdmin } from '../../http/access/guards.server';
import { pageCursor, parseQuery, searchText } from '../../http/params.server';
import { notFound } from '../../http/refuse-page';
import { DISQUALIFY_REFUSALS } from '../words';
import type { DisqualifyPage } from './DisqualifyView';

/** All whose prize changes are listed, and of the others only so many. */
const MOST_LISTED = 200;

const query = z.object({ member: searchText, search: searchText, cursor: pageCursor });

export async function loadDisqualify(args: LoaderFunctionArgs): Promise<DisqualifyPage> {
  const admin = await requireAdmin(args);
  const { context, request } = args;
  const { sql } = context.db;
  const listing = await findListing(sql, args.params.id ?? '');
  if (!listing) throw notFound('tournament');
  const { id, name, bounty, recordedOnly } = listing;
  const { member: memberId, ...page } = parseQuery(request, query);
  const member = await findMember(sql, memberId);
  const tried =
    member &&
    (await previewDisqualification(context, admin.id, { tournamentId: id, playerId: member.id }));
  const all = tried?.ok ? tried.changes : [];
  const changes = all.filter(
    ({ playerId, before, after }, index) =>
      index < MOST_LISTED || playerId === member?.id || before.prizeCents !== after.prizeCents,
  );
  return {
    event: { id, name, hasBounties: bounty.cents > 0, recordedOnly },
    disqualified: [...(await listDisqualified(sql, id))],
    standings: await readStandings(sql, id, page),
    player: member && { id: member.id, name: member.name },
    preview: tried?.ok ? { ...tried, changes } : null,
    unlisted: all.length - changes.length,
    problem: tried?.ok === false ? DISQUALIFY_REFUSALS[tried.refusal] : null,
  };
}
