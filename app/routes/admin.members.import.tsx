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
import { ReachNotice } from '../settings/ReachNotice';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { TextArea, TextField } from '../ui/forms/Fields';
import layout from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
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
  const { preview, links }: ImportResult = result && !('refused' in result) ? result : {};

  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title="Import members" back={{ to: '/admin/members', label: 'Members' }}>
        Bring over names and balances from another room. Each person gets a link to claim theirs.
      </PageHeader>
      <ReachNotice />
      {links ? <NewClaimLinks links={links} /> : <ListForm primary={!preview} />}
      {preview && <ImportPreview {...preview} />}
      <UnclaimedList unclaimed={unclaimed} />
    </div>
  );
}

function ListForm({ primary }: { primary: boolean }): ReactElement {
  return (
    <Panel className={layout.sheet}>
      <ActionForm intent="preview" encType="multipart/form-data" preventScrollReset>
        <TextField
          name="file"
          type="file"
          label="CSV file"
          accept=".csv,.tsv,.txt"
          hint="It needs a column called Name or Player, and one called Balance or Credits."
        />
        <TextArea
          name="text"
          label="Or paste the list"
          placeholder={'Name,Balance\nRiver Queen,1250.50'}
        />
        <div>
          <SubmitButton variant={primary ? 'primary' : 'secondary'}>Preview</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}
