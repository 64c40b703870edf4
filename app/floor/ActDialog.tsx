import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { FloorAct } from '../../club/floor/acts';
import type { NamedMember } from '../../db/members/search';
import type { Day } from '../../engine/event/flights';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { OpenFlightField } from '../entries/FlightField';
import { MemberPicker } from '../members/MemberPicker';
import type { ButtonLook } from '../ui/Button';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog, type ConfirmDialogProps } from '../ui/forms/ConfirmDialog';

interface ActProps {
  tournamentId: string;
  intent: FloorAct['intent'];
}

export function actPath(tournamentId: string): string {
  return `/admin/tournaments/${tournamentId}/act`;
}

/** An act that asks first. */
export function ActDialog({
  tournamentId,
  ...dialog
}: ActProps & ConfirmDialogProps): ReactElement {
  return <ConfirmDialog {...dialog} action={actPath(tournamentId)} />;
}

/** An act that is done at a tap, because another tap undoes it. */
export function ActButton({
  tournamentId,
  intent,
  memberId,
  children,
  ...look
}: ActProps & ButtonLook & { memberId?: string; children: ReactNode }): ReactElement {
  const fetcher = useFetcher();
  return (
    <ActionForm fetcher={fetcher} intent={intent} action={actPath(tournamentId)}>
      {memberId && <input type="hidden" name="memberId" value={memberId} />}
      <SubmitButton variant="secondary" {...look}>
        {children}
      </SubmitButton>
    </ActionForm>
  );
}

export function PauseButton(props: {
  tournamentId: string;
  summary: Pick<Summary, 'pause'>;
  wide?: boolean;
}): ReactElement {
  const { summary, ...rest } = props;
  // The other pauses end by themselves within seconds.
  const held = summary.pause !== null && !['starting', 'recovering'].includes(summary.pause);
  return (
    <ActButton
      {...rest}
      intent={held ? 'resume' : 'pause'}
      variant={held ? 'primary' : 'secondary'}
    >
      {held ? 'Resume play' : 'Pause play'}
    </ActButton>
  );
}

function RegisterMemberForm({ tournamentId }: { tournamentId: string }): ReactElement {
  const [chosen, setChosen] = useState<NamedMember[]>([]);
  return (
    <>
      <p className="muted">They pay with a ticket if they have one, or else from their credits.</p>
      <MemberPicker
        name="memberId"
        searchName="search"
        notIn={tournamentId}
        chosen={chosen}
        onChange={setChosen}
      />
    </>
  );
}

export function RegisterMemberDialog(props: {
  tournamentId: string;
  late: boolean;
  days?: Day[] | null;
  wide?: boolean;
}): ReactElement {
  const { late, days = null, ...rest } = props;
  const label = late ? 'Seat a latecomer' : 'Register a member';
  return (
    <ActDialog
      {...rest}
      intent="register"
      label={label}
      title={label}
      confirmLabel={late ? 'Seat them' : 'Register them'}
    >
      <OpenFlightField days={days} />
      <RegisterMemberForm tournamentId={props.tournamentId} />
    </ActDialog>
  );
}
