import { useState, type ReactElement } from 'react';
import type { NamedMember } from '../../../db/members/search';
import { MemberPicker } from '../../members/MemberPicker';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { SelectField, TextField } from '../../ui/forms/Fields';
import layout from '../../ui/layout/admin.module.css';

export function AdjustDialog({ formKey }: { formKey: string }): ReactElement {
  return (
    <ConfirmDialog
      intent="adjust"
      label="Adjust points"
      title="Adjust a player’s points"
      confirmLabel="Adjust them"
    >
      <AdjustFields formKey={formKey} />
    </ConfirmDialog>
  );
}

function AdjustFields({ formKey }: { formKey: string }): ReactElement {
  const [chosen, setChosen] = useState<NamedMember[]>([]);
  // The page may load again behind the dialog, and a second try must be the same adjustment.
  const [key] = useState(formKey);
  return (
    <>
      <input type="hidden" name="key" value={key} />
      <MemberPicker name="playerId" searchName="player" chosen={chosen} onChange={setChosen} />
      <div className={layout.fields}>
        <SelectField name="direction" label="Change">
          <option value="add">Add</option>
          <option value="take">Take away</option>
        </SelectField>
        <TextField name="amount" label="Points" inputMode="decimal" autoComplete="off" />
      </div>
      <TextField name="reason" label="Reason" hint="Everybody can read it beside their results." />
    </>
  );
}
