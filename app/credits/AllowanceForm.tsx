import { useState, type ReactElement } from 'react';
import type { Club } from '../../db/settings/club';
import { ClubForm } from '../settings/ClubForm';
import { formatCredits } from '../ui/format/numbers';
import { SelectField, TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';

interface Props {
  club: Club;
  revision: string;
}

export function AllowanceForm({ club, revision }: Props): ReactElement {
  return (
    <Panel title="What members get">
      <ClubForm intent="allowance" revision={revision}>
        <AllowanceFields club={club} />
      </ClubForm>
    </Panel>
  );
}

function AllowanceFields({ club }: Pick<Props, 'club'>): ReactElement {
  const [period, setPeriod] = useState<string>(club.refillPeriod);
  return (
    <>
      <TextField
        name="startingCents"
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
          name="refillToCents"
          label="Refill up to"
          inputMode="decimal"
          hint="A member who has less can take the difference from their wallet page."
          defaultValue={formatCredits(club.refillToCents || club.startingCents)}
        />
      )}
    </>
  );
}

export function DirectorCapForm({
  club: { directorCapCents: cap },
  revision,
}: Props): ReactElement {
  return (
    <Panel title="What directors may spend">
      <ClubForm intent="director-cap" revision={revision}>
        <TextField
          name="directorCapCents"
          label="House money in seven days"
          inputMode="decimal"
          placeholder="No cap"
          hint="For each director. The guarantees that they set or raise count in full, and so do the entries of their bots. What the house adds to another’s guarantee counts if they decide who can win it. Admins have no cap."
          defaultValue={cap === null ? '' : formatCredits(cap)}
        />
      </ClubForm>
    </Panel>
  );
}
