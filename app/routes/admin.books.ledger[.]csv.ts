import type { LoaderFunctionArgs } from '@remix-run/node';
import { ledgerRows } from '../credits/books/exports.server';
import { requireAdmin } from '../http/access/guards.server';
import { csvDownload } from '../http/csv.server';
import { requireId } from '../http/params.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireAdmin(args);
  const query = new URL(args.request.url).searchParams;
  const [member, event] = [query.get('member'), query.get('event')];
  const rows = ledgerRows(args.context.db.sql, (await args.context.club()).timeZone, {
    userId: member === null ? undefined : requireId(member, 'member'),
    tournamentId: event === null ? undefined : requireId(event, 'tournament'),
  });
  return csvDownload(member === null ? 'ledger' : 'statement', rows);
}
