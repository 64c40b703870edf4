import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useActionData, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { BulkForm, type BulkPreview } from '../credits/bulk/BulkForm';
import { submitBulkCredits } from '../credits/bulk/submit.server';
import { requireAdmin } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { plural } from '../ui/format/numbers';
import { PageHeader } from '../ui/layout/PageHeader';
import styles from '../ui/layout/sharing.module.css';
import { Notice } from '../ui/Notice';

export const meta = titled('Bulk credits');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireAdmin(args);
  return null;
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | BulkPreview> {
  return submitBulkCredits(args, (await requireAdmin(args)).id);
}

export default function BulkCredits(): ReactElement {
  const answer = useActionData<typeof action>();
  const done = Number(useSearchParams()[0].get('done'));
  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title="Bulk credits" back={{ to: '/admin/members', label: 'Members' }}>
        Change many wallets at once, such as at the start of a season. You see every change first.
      </PageHeader>
      {done > 0 ? (
        <Notice tone="good" action={<ButtonLink to=".">Do another</ButtonLink>}>
          Changed the credits of {plural(done, 'member')}.
        </Notice>
      ) : (
        <BulkForm preview={answer && 'plan' in answer ? answer : undefined} />
      )}
    </div>
  );
}
