import type { ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { EventState } from '../../../live/protocol';
import { tableTitle } from '../../ui/format/numbers';
import { SelectField } from '../../ui/forms/Fields';
import { tableName } from '../felt/look';
import { useOpenTables } from '../finish/use-follow-on';

interface Props {
  tournamentId: string;
  event: EventState;
  view: TableView;
  onPick: (table: number) => void;
}

export function TablePicker({ tournamentId, event, view, onPick }: Props): ReactElement {
  const table = view.number;
  const several = event.summary.tables > 1;
  const open = useOpenTables(tournamentId, event, several) ?? [];
  const name = tableName(view, event.summary.entries);
  if (!several) return <p>Watching{name && `: ${name}`}</p>;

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
