import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireViewer } from '../http/access/guards.server';
import { csvDownload } from '../http/csv.server';
import { leaderboardRows } from '../seasons/export.server';
import { requireSeason } from '../seasons/load.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const season = await requireSeason(args);
  return csvDownload(`season-${season.firstDay}`, leaderboardRows(args.context.db.sql, season));
}
