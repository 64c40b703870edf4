import type { ReactElement } from 'react';
import type { EventState } from '../../../live/protocol';
import { tableTitle } from '../../ui/format/numbers';
import { SelectField } from '../../ui/forms/Fields';
import { useOpenTables } from '../finish/use-follow-on';

interface Props {
  tournamentId: string;
  event: EventState;
  table: number;
  onPick: (table: number) => void;
}

export function TablePicker({ tournamentId, event, table, onPick }: Props): ReactElement {
  const several = event.summary.tables > 1;
  const open = useOpenTables(tournamentId, event, several) ?? [];
  if (!several) return <p>Watching: {tableTitle(table)}</p>;

  return (
    <>
      <p>Watching</p>
      <SelectField
        name="table"
        label="Table to watch"
        hideLabel
        value={table}
        onChange={({ target }) => onPick(Number(target.value))}
      >
        {(open.includes(table) ? open : [table, ...open]).map((number) => (
          <option key={number} value={number}>
            {tableTitle(number)}
          </option>
        ))}
      </SelectField>
    </>
  );
}
