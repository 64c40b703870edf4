import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { revisionOf } from '../../club/revision';
import { SETUP_STEPS } from '../../db/settings/club';
import { networkOrigins } from '../../runtime/network';
import { requireAdmin } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { submitLogo } from '../pictures/acts.server';
import { LogoPanel } from '../pictures/LogoPanel';
import type { SavedClub } from '../settings/ClubForm';
import { LookForm } from '../settings/LookForm';
import { submitClubChange } from '../settings/settings.server';
import { SetupSteps, type Setup } from '../settings/SetupSteps';
import { titled } from '../shell/page-meta';
import { SeatFiguresForm } from '../stats/SeatFiguresForm';
import { ButtonLink } from '../ui/Button';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';
import { listZones } from '../ui/time/zones';

export const meta = titled('Club');

export async function loader(args: LoaderFunctionArgs): Promise<Setup> {
  await requireAdmin(args);
  const { settings } = args.context;
  const club = await args.context.club();
  return {
    club,
    revision: revisionOf(club),
    timeZones: listZones(),
    fixedAddress: settings.publicUrl !== undefined,
    networkAddresses: networkOrigins(
      settings.host,
      settings.port || Number(new URL(args.request.url).port),
    ),
  };
}

export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | SavedClub | { logoSaved: true }> {
  const { context, request } = args;
  const { id } = await requireAdmin(args);
  return (await submitLogo(context, id, request)) ?? submitClubChange(context, id, request);
}

export default function ClubSettings(): ReactElement {
  const setup = useLoaderData<typeof loader>();
  const done = setup.club.setupDone.length;
  const ready = done === SETUP_STEPS.length;
  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title={ready ? 'Club' : 'Set up your club'}>
        {ready ? 'The club is set up.' : `${done} of ${SETUP_STEPS.length} steps done.`} You can
        change any of this later.
      </PageHeader>
      <SetupSteps {...setup} />
      <LookForm club={setup.club} revision={setup.revision} />
      <LogoPanel />
      <SeatFiguresForm club={setup.club} revision={setup.revision} />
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
