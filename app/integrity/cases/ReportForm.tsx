import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { NamedMember } from '../../../db/members/search';
import { CASE_TEXT_LENGTH, REPORT_REASONS } from '../../../engine/integrity/terms';
import { Panel } from '../../ui/layout/Panel';
import { formatCount } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { CheckboxField, SelectField, TextArea } from '../../ui/forms/Fields';
import { PageHeader } from '../../ui/layout/PageHeader';
import styles from '../integrity.module.css';
import { REASON_NAMES } from '../words';

export interface ReportPage {
  hand: { tournamentId: string; eventName: string; number: number } | null;
  /** The player who is reported, or with a hand, those who can be named. */
  players: NamedMember[];
}

export function ReportForm({ hand, players }: ReportPage): ReactElement {
  const [player] = players;
  const back = hand
    ? { to: `/tournaments/${hand.tournamentId}/hands/${hand.number}`, label: hand.eventName }
    : player && { to: `/players/${player.id}`, label: player.name };
  return (
    <div className={clsx('stack', styles.prose)}>
      <PageHeader
        title={hand ? `Report hand ${formatCount(hand.number)}` : `Report ${player?.name ?? ''}`}
        back={back}
      >
        The staff see your name. Those whom it is about see nothing of it, even if they are on the
        staff.
      </PageHeader>
      <Panel>
        <ActionForm>
          {hand ? (
            <>
              <input type="hidden" name="event" value={hand.tournamentId} />
              <input type="hidden" name="number" value={hand.number} />
              {players.length > 0 && (
                <div role="group" aria-label="Whom it is about">
                  <p className="muted small">
                    Whom is it about? With nobody ticked, it is about them all.
                  </p>
                  {players.map(({ id, name }) => (
                    <CheckboxField key={id} name="playerIds[]" value={id} label={name} />
                  ))}
                </div>
              )}
            </>
          ) : (
            <input type="hidden" name="playerIds[]" value={player?.id} />
          )}
          <SelectField name="reason" label="Reason">
            {REPORT_REASONS.map((reason) => (
              <option key={reason} value={reason}>
                {REASON_NAMES[reason]}
              </option>
            ))}
          </SelectField>
          <TextArea name="text" label="What did you see?" maxLength={CASE_TEXT_LENGTH} />
          <div className="row">
            <SubmitButton>Send the report</SubmitButton>
          </div>
        </ActionForm>
      </Panel>
    </div>
  );
}
