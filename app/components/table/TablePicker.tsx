import type { ReactElement } from 'react';
import type { EventState } from '../../../live/protocol';
import { tableTitle } from '../../format/numbers';
import { useOpenTables } from '../../table/use-follow-on';
import { SelectField } from '../../ui/Fields';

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
