import type { ActionFunctionArgs } from '@remix-run/node';
import { downloadCopy } from '../backups/download.server';
import { requireAdmin } from '../http/access/guards.server';

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const admin = await requireAdmin(args);
  if (!(await args.context.attempts.allow('backup-copy', admin.id))) {
    return new Response('That is a lot of copies. Try again in ten minutes.', { status: 429 });
  }
  return downloadCopy(args.context, admin.id, args.request.signal);
}
