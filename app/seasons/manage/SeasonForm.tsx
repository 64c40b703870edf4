import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { useFrame } from '../../shell/use-frame';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { CheckboxField, TextField } from '../../ui/forms/Fields';
import { Revision } from '../../ui/forms/Revision';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { EVENT_KINDS } from '../words';
import { FinalField } from './FinalField';
import type { SeasonFormPage } from './form.server';
import { PointsFields } from './PointsFields';
import { StandingsCheck } from './StandingsCheck';

export function SeasonForm({
  terms,
  final,
  finals,
  revision,
  save,
}: SeasonFormPage & { save: string }): ReactElement {
  const fetcher = useFetcher();
  const { timeZone } = useFrame().club;
  return (
    <ActionForm editor fetcher={fetcher} autoComplete="off">
      <Revision of={revision} />
      <div className="columns" style={{ '--column': '440px' }}>
        <div className="stack">
          <Panel title="Name and dates">
            <div className="stack">
              <TextField name="name" label="Name" defaultValue={terms.name} />
              <div className={layout.fields}>
                <TextField
                  type="date"
                  name="firstDay"
                  label="First day"
                  defaultValue={terms.firstDay}
                />
                <TextField
                  type="date"
                  name="lastDay"
                  label="Last day"
                  defaultValue={terms.lastDay}
                />
              </div>
              <p className="muted small">
                An event is in the season if it starts on one of these days, in {timeZone} time.
                Those already played count too.
              </p>
            </div>
          </Panel>
          <Panel title="Events that count">
            <div className="stack">
              <div>
                {TOURNAMENT_TYPES.map((type) => (
                  <CheckboxField
                    key={type}
                    name={type}
                    label={`Count ${EVENT_KINDS[type]}`}
                    defaultChecked={terms.eventTypes.includes(type)}
                  />
                ))}
              </div>
              <TextField
                name="minEntries"
                label="Fewest entries"
                inputMode="numeric"
                defaultValue={terms.minEntries}
                hint="Smaller events give no points. You can count or leave out any one event afterwards."
              />
            </div>
          </Panel>
        </div>
        <div className="stack">
          <Panel title="Points">
            <PointsFields terms={terms} />
          </Panel>
          <Panel title="Tickets to a final">
            <div className="stack">
              <TextField
                name="ticketPlaces"
                label="Places that win a ticket"
                inputMode="numeric"
                defaultValue={terms.ticketPlaces > 0 ? terms.ticketPlaces : ''}
                hint="Empty for a season with no final."
              />
              <FinalField finals={finals} defaultValue={terms.finalId ?? ''}>
                <option value="">None, or not chosen yet</option>
                {final && !finals.some(({ id }) => id === final.id) && (
                  <option value={final.id}>{final.name}</option>
                )}
              </FinalField>
            </div>
          </Panel>
        </div>{' '}
      </div>
      <StandingsCheck>
        {(previewed) => (
          <div className="row">
            <SubmitButton>{save}</SubmitButton>
            {!previewed && (
              <SubmitButton variant="secondary" name="preview" value="on">
                Preview the standings
              </SubmitButton>
            )}
          </div>
        )}
      </StandingsCheck>
    </ActionForm>
  );
}
