import { useState, type ReactElement } from 'react';
import { formatCredits } from '../../../engine/credits';
import { TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { FORMULAS, type Formula } from '../../../engine/seasons/points';
import { useFrame } from '../../shell/use-frame';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { CheckboxField, SelectField, TextField } from '../../ui/forms/Fields';
import { Revision } from '../../ui/forms/Revision';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { exampleOf } from '../SeasonRules';
import { EVENT_KINDS, FORMULA_WORDS } from '../words';
import { FinalField } from './FinalField';
import type { SeasonFormPage } from './form.server';

const FORMULA_NAMES: Record<Formula, string> = {
  'square-root': 'Reward the top places',
  linear: 'A point for each place',
};

export function SeasonForm({
  terms,
  final,
  finals,
  revision,
  save,
}: SeasonFormPage & { save: string }): ReactElement {
  const { timeZone } = useFrame().club;
  const [formula, setFormula] = useState(terms.formula);
  return (
    <ActionForm editor autoComplete="off">
      <Revision of={revision} />
      <div className="columns" style={{ alignItems: 'stretch', '--column': '440px' }}>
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
              <TextField type="date" name="lastDay" label="Last day" defaultValue={terms.lastDay} />
            </div>
            <p className="muted small">
              An event is in the season if it starts on one of these days, in {timeZone} time. Those
              already played count too.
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
        <Panel title="Points">
          <div className="stack">
            <SelectField
              name="formula"
              label="Points for a place"
              value={formula}
              onChange={({ target }) => setFormula(target.value as Formula)}
              hint={`${FORMULA_WORDS[formula]}. ${exampleOf(formula)}`}
            >
              {FORMULAS.map((each) => (
                <option key={each} value={each}>
                  {FORMULA_NAMES[each]}
                </option>
              ))}
            </SelectField>
            <div className={layout.fields}>
              <TextField
                name="bestOf"
                label="Best results"
                inputMode="numeric"
                defaultValue={terms.bestOf ?? ''}
                hint="How many count. Empty counts all."
              />
              <TextField
                name="knockoutPoints"
                label="Points a knockout"
                inputMode="decimal"
                defaultValue={terms.knockoutPoints > 0 ? formatCredits(terms.knockoutPoints) : ''}
                hint="Empty gives none."
              />
            </div>
          </div>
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
      </div>
      <div className="row">
        <SubmitButton>{save}</SubmitButton>
      </div>
    </ActionForm>
  );
}
