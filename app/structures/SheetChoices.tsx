import type { ReactElement } from 'react';
import type { SheetColumn } from '../../files/sheets/grid';
import { LENGTH_UNITS, type ColumnUse } from '../../files/structures/choices';
import { SelectField, TextField } from '../ui/forms/Fields';
import { ColumnChoices } from '../ui/forms/SheetFields';
import styles from '../ui/layout/admin.module.css';

const USES: Record<ColumnUse, string> = {
  level: 'Level number',
  small: 'Small blind',
  big: 'Big blind',
  blinds: 'Both blinds',
  ante: 'Ante',
  bigBlindAnte: 'Big-blind ante',
  duration: 'Length',
  breakAfter: 'Break after the level',
  unused: 'Leave out',
};

/** Lets the owner say what the reader could not work out, or got wrong. */
export function SheetChoices({ columns }: { columns: SheetColumn[] }): ReactElement {
  return (
    <div className="stack">
      <ColumnChoices columns={columns} uses={USES} />
      <div className={styles.fields}>
        <TextField
          name="levelMinutes"
          label="Minutes a level"
          hint="Where the row has none."
          inputMode="decimal"
        />
        <TextField
          name="breakMinutes"
          label="Minutes a break"
          hint="Where the row has none."
          inputMode="decimal"
        />
        <SelectField name="unit" label="Lengths are in">
          <option value="">Automatic</option>
          {LENGTH_UNITS.map((unit) => (
            <option key={unit} value={unit}>
              {unit.replace(/^./, (letter) => letter.toUpperCase())}
            </option>
          ))}
        </SelectField>
        <SelectField name="anteKind" label="Kind of ante">
          <option value="">Automatic</option>
          <option value="each">From each player</option>
          <option value="big-blind">Big-blind ante</option>
        </SelectField>
      </div>
    </div>
  );
}
