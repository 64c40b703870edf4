import type { LoaderFunctionArgs } from '@remix-run/node';
import { csvDownload } from '../admin/books/csv.server';
import { requireViewer } from '../auth/guards.server';
import { leaderboardRows } from '../seasons/export.server';
import { requireSeason } from '../seasons/load.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const season = await requireSeason(args);
  return csvDownload(`season-${season.firstDay}`, leaderboardRows(args.context.db.sql, season));
}
