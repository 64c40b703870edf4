import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { findMember } from '../../db/members/member';
import { listResults, readCareer } from '../../db/members/results';
import { readNote } from '../../db/notes/notes';
import { MAX_PAGE_SIZE } from '../../db/paging';
import { listSeasonPlaces } from '../../db/seasons/leaderboard';
import { requireViewer } from '../http/access/guards.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { PlayerProfile, type Profile } from '../members/profile/PlayerProfile';
import { runningTotals } from '../members/profile/profit-line';
import { pageMeta } from '../shell/page-meta';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data?.player.name);

export async function loader(args: LoaderFunctionArgs): Promise<Profile> {
  const viewer = await requireViewer(args);
  const { sql } = args.context.db;
  const member = await findMember(sql, args.params.id ?? '');
  if (!member || member.status === 'pending') throw notFound('player');

  const { id, name, bot, joinedAt } = member;
  const [career, results, recent, seasons] = await Promise.all([
    readCareer(sql, id),
    listResults(sql, id, parseQuery(args.request, z.object({ cursor: pageCursor }))),
    listResults(sql, id, { limit: MAX_PAGE_SIZE }),
    listSeasonPlaces(sql, id),
  ]);
  const totals = runningTotals(career.wonCents - career.spentCents, recent.rows);
  const mayNote = viewer && viewer.id !== id && member.status !== 'deleted';
  const note = mayNote ? await readNote(sql, { authorId: viewer.id, playerId: id }) : null;
  return {
    player: { playerId: id, name, bot, joinedAt, guest: member.status === 'guest' },
    career,
    results,
    totals,
    seasons,
    note,
  };
}

export default function Player(): ReactElement {
  return <PlayerProfile {...useLoaderData<typeof loader>()} />;
}
