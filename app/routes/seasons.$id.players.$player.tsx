import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { listAdjustments } from '../../db/seasons/adjustments';
import { listSeasonResults } from '../../db/seasons/breakdown';
import { findSeasonStanding } from '../../db/seasons/leaderboard';
import { requireViewer } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { Breakdown, type BreakdownPage } from '../seasons/Breakdown';
import { requireSeason } from '../seasons/load.server';
import { pageMeta } from '../shell/page-meta';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `${data.standing.name} in ${data.season.name}`);

export async function loader(args: LoaderFunctionArgs): Promise<BreakdownPage> {
  await requireViewer(args);
  const { sql } = args.context.db;
  const season = await requireSeason(args);
  const standing = await findSeasonStanding(sql, season, args.params.player ?? '');
  if (!standing) throw notFound('player in this season');
  const [results, adjustments] = await Promise.all([
    listSeasonResults(sql, season, standing.playerId),
    listAdjustments(sql, season.id, standing.playerId),
  ]);
  return { season, standing, results, adjustments };
}

export default function SeasonPlayer(): ReactElement {
  return <Breakdown {...useLoaderData<typeof loader>()} />;
}
