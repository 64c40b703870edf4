import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { requireAdmin } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { submitMessagesAct } from '../messages/admin/acts.server';
import { AdminMessages } from '../messages/admin/AdminMessages';
import { loadMessagesPage, type MessagesPage } from '../messages/admin/load.server';
import type { Added } from '../messages/admin/NewDestination';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';

export const meta = titled('Messages');

export async function loader(args: LoaderFunctionArgs): Promise<MessagesPage> {
  await requireAdmin(args);
  return loadMessagesPage(args.context);
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | Added | null> {
  return submitMessagesAct(args.context, (await requireAdmin(args)).id, args.request);
}

export default function Messages(): ReactElement {
  return <AdminMessages {...useLiveData<typeof loader>()} />;
}
