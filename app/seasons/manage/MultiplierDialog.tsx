import type { ReactElement } from 'react';
import type { SeasonEvent } from '../../../db/seasons/events';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { TextField } from '../../ui/forms/Fields';
import { StandingsCheck } from './StandingsCheck';

export function MultiplierDialog({ id, name, multiplier }: SeasonEvent): ReactElement {
  return (
    <ConfirmDialog
      intent="multiply"
      variant="quiet"
      label={
        <>
          <span className="visually-hidden">Multiplier of {name}: </span>×{multiplier}
        </>
      }
      title={`Points of ${name}`}
      confirmLabel="Save the multiplier"
    >
      <input type="hidden" name="tournamentId" value={id} />
      <TextField
        name="multiplier"
        label="Multiplier"
        inputMode="decimal"
        autoComplete="off"
        defaultValue={multiplier}
        hint="2 gives double points, in every open season that counts the event."
      />
      <StandingsCheck scroll={false} />
    </ConfirmDialog>
  );
}
