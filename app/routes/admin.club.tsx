import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { SETUP_STEPS, type SetupStep } from '../../db/settings/club';
import { ACCESS_CHANGES } from '../../live/subjects';
import { networkOrigins } from '../../runtime/network';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { saveSetup, setupSchema } from '../settings/settings.server';
import { SetupSteps, type Setup } from '../settings/SetupSteps';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';

export const meta = titled('Club');

export async function loader(args: LoaderFunctionArgs): Promise<Setup> {
  await requireAdmin(args);
  const { settings } = args.context;
  return {
    club: await args.context.club(),
    timeZones: ['UTC', ...Intl.supportedValuesOf('timeZone')],
    fixedAddress: settings.publicUrl !== undefined,
    networkAddresses: networkOrigins(
      settings.host,
      settings.port || Number(new URL(args.request.url).port),
    ),
  };
}

export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | { saved: SetupStep }> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, setupSchema);
  if (!form.ok) return form.refusal;
  await saveSetup(args.context.db, admin.id, form.value);
  if (form.value.intent === 'door') args.context.bus.publish(ACCESS_CHANGES, { playerId: null });
  return { saved: form.value.intent };
}

export default function ClubSettings(): ReactElement {
  const setup = useLoaderData<typeof loader>();
  const result = useActionData<typeof action>();
  const done = setup.club.setupDone.length;
  const ready = done === SETUP_STEPS.length;
  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title={ready ? 'Club' : 'Set up your club'}>
        {ready ? 'The club is set up.' : `${done} of ${SETUP_STEPS.length} steps done.`} You can
        change any of this later.
      </PageHeader>
      <SetupSteps {...setup} saved={result && 'saved' in result ? result.saved : undefined} />
      <Panel title="Then">
        <div className="row">
          <ButtonLink to="/admin/credits">Set the starting credits</ButtonLink>
          <ButtonLink to="/admin/tournaments/new">Create a tournament</ButtonLink>
          <ButtonLink to="/admin/members">Invite your players</ButtonLink>
        </div>
      </Panel>
    </div>
  );
}
