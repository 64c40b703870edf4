import { useState, type ReactElement } from 'react';
import {
  CHIP_COLOURS,
  MAX_DENOMINATIONS,
  type ChipColour,
  type ChipSet,
} from '../../../engine/structures/chip-set';
import { Button } from '../../ui/Button';
import { formatChips, plural } from '../../ui/format/numbers';
import { typedWhole } from '../../ui/format/typed-number';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { SelectField, TextField } from '../../ui/forms/Fields';
import { Revision } from '../../ui/forms/Revision';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/layout/Panel';
import { Chip, colourName } from './Chip';
import styles from './chips.module.css';

interface Row {
  colour: ChipColour;
  value: string;
  count: string;
}

/** The values of most tournament sets, for a club that has entered none. A row with no count is not saved. */
const USUAL_ROWS: Row[] = (
  [
    ['green', 25],
    ['black', 100],
    ['purple', 500],
    ['yellow', 1000],
    ['orange', 5000],
  ] as const
).map(([colour, value]) => ({ colour, value: String(value), count: '' }));

export function ChipSetForm({
  chips,
  revision,
}: {
  chips: ChipSet;
  revision: string;
}): ReactElement {
  const saved = chips.map(({ colour, value, count }) => ({
    colour,
    value: String(value),
    count: String(count),
  }));
  const [rows, setRows] = useState<Row[]>(saved.length > 0 ? saved : USUAL_ROWS);
  const free = CHIP_COLOURS.find((colour) => rows.every((row) => row.colour !== colour)) ?? 'white';
  const sum = (of: (row: Row) => number): number =>
    rows.reduce((all, row) => all + of(row) * (typedWhole(row.count) ?? 0), 0);

  return (
    <ActionForm editor autoComplete="off" className={`stack ${styles.set}`}>
      <Revision of={revision} />
      <Panel>
        <div className="stack">
          <div className={`${styles.row} ${styles.head}`} aria-hidden>
            <span>Colour</span>
            <span>Value</span>
            <span>Count</span>
          </div>
          {rows.map((row, index) => {
            const field = (name: keyof Row) => ({
              name: `${name}.${index}`,
              label: `Chip ${index + 1} ${name}`,
              hideLabel: true,
              value: row[name],
              onChange: ({ target }: { target: { value: string } }) =>
                setRows(rows.with(index, { ...row, [name]: target.value })),
            });
            return (
              <div key={index} className={styles.row}>
                <Chip colour={row.colour} />
                <SelectField {...field('colour')}>
                  {CHIP_COLOURS.map((colour) => (
                    <option key={colour} value={colour}>
                      {colourName(colour)}
                    </option>
                  ))}
                </SelectField>
                <TextField {...field('value')} inputMode="numeric" />
                <TextField {...field('count')} inputMode="numeric" placeholder="0" />
                <Button
                  variant="quiet"
                  aria-label={`Remove chip ${index + 1}`}
                  onClick={() => setRows(rows.toSpliced(index, 1))}
                >
                  <Icon name="close" />
                </Button>
              </div>
            );
          })}
          <div className="row">
            <Button
              disabled={rows.length >= MAX_DENOMINATIONS}
              onClick={() => setRows([...rows, { colour: free, value: '', count: '' }])}
            >
              Add a chip
            </Button>
            <p className="muted small">
              {plural(
                sum(() => 1),
                'chip',
              )}
              , worth {formatChips(sum((row) => typedWhole(row.value) ?? 0))} in all
            </p>
          </div>
        </div>
      </Panel>
      <div className="row">
        <SubmitButton>Save the chip set</SubmitButton>
      </div>
    </ActionForm>
  );
}
