import { useState, type ReactElement } from 'react';
import type { Club } from '../../db/settings/club';
import { formatCredits } from '../ui/format/numbers';
import { ActionForm } from '../ui/forms/ActionForm';
import { SelectField, TextField } from '../ui/forms/Fields';
import { SaveButton } from '../ui/forms/SaveButton';
import { Panel } from '../ui/layout/Panel';

export function AllowanceForm({ club, saved }: { club: Club; saved: boolean }): ReactElement {
  const [period, setPeriod] = useState<string>(club.refillPeriod);
  return (
    <Panel title="What members get">
      <ActionForm intent="allowance" preventScrollReset>
        <TextField
          name="starting"
          label="Starting credits"
          inputMode="decimal"
          hint="For each new member. Those who have joined keep what they have."
          defaultValue={formatCredits(club.startingCents)}
        />
        <SelectField
          name="refillPeriod"
          label="Refill"
          value={period}
          onChange={(event) => setPeriod(event.target.value)}
        >
          <option value="never">No refill</option>
          <option value="day">Once a day</option>
          <option value="week">Once a week</option>
          <option value="month">Once a month</option>
        </SelectField>
        {period !== 'never' && (
          <TextField
            name="refillTo"
            label="Refill up to"
            inputMode="decimal"
            hint="A member who has less can take the difference from their wallet page."
            defaultValue={formatCredits(club.refillToCents || club.startingCents)}
          />
        )}
        <SaveButton saved={saved} />
      </ActionForm>
    </Panel>
  );
}
