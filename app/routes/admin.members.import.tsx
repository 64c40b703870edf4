import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { listUnclaimed, type Unclaimed } from '../../db/members/imports';
import type { Page } from '../../db/paging';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { NewClaimLinks, UnclaimedList } from '../members/ClaimLinks';
import { importSchema, runImport, type ImportResult } from '../members/import.server';
import { ImportPreview } from '../members/ImportPreview';
import { ListForm } from '../members/ListForm';
import { ReachNotice } from '../settings/ReachNotice';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';
import styles from '../ui/layout/sharing.module.css';

export const meta = titled('Import members');

export async function loader(args: LoaderFunctionArgs): Promise<Page<Unclaimed>> {
  await requireAdmin(args);
  return listUnclaimed(
    args.context.db.sql,
    parseQuery(args.request, z.object({ cursor: pageCursor })),
  );
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | ImportResult> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, importSchema);
  if (!form.ok) return form.refusal;
  const result = await runImport(args.context, admin.id, form.value);
  return 'problem' in result ? form.refuse(result.problem) : result;
}

export default function ImportMembers(): ReactElement {
  const unclaimed = useLoaderData<typeof loader>();

  // Turning the list's page would clear links that are shown only once.
  const latest = useActionData<typeof action>();
  const [result, keep] = useState(latest);
  if (latest && latest !== result) keep(latest);
  const { preview, unread, links }: ImportResult = result && !('refused' in result) ? result : {};

  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title="Import members" back={{ to: '/admin/members', label: 'Members' }}>
        Bring over names and balances from another room. Each person gets a link to claim theirs.
      </PageHeader>
      <ReachNotice />
      {links ? <NewClaimLinks links={links} /> : <ListForm preview={preview} unread={unread} />}
      {preview && <ImportPreview {...preview} />}
      <UnclaimedList unclaimed={unclaimed} />
    </div>
  );
}
