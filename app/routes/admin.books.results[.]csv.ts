import type { LoaderFunctionArgs } from '@remix-run/node';
import { findListing } from '../../db/tournaments/listing';
import { resultRows } from '../credits/books/exports.server';
import { requireAdmin } from '../http/access/guards.server';
import { csvDownload } from '../http/csv.server';
import { notFound } from '../http/refuse-page';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const id = new URL(args.request.url).searchParams.get('event');
  const event = id === null ? undefined : await findListing(sql, id);
  if (event === null) throw notFound('tournament');
  return csvDownload('results', resultRows(sql, (await args.context.club()).timeZone, event));
}
