import type { ReactElement } from 'react';
import type { StoredNight } from '../../../db/seasons/imports';
import { nightTitle } from '../../../engine/seasons/nights';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { NamedLink } from '../NamedLink';
import { multiplierWords, nightGist } from '../words';

const COLUMNS: Column<StoredNight>[] = [
  {
    header: 'Night',
    grow: true,
    cell: (night) => (
      <NamedLink to={null} name={nightTitle(night)}>
        {nightGist(night)}
        {night.multiplier !== 1 && ` · ${multiplierWords(night.multiplier)}`}
        {!night.counts && ' · Outside the season’s dates, so not counted'}
      </NamedLink>
    ),
  },
];

export function ImportedNights({ nights }: { nights: StoredNight[] }): ReactElement | null {
  if (nights.length === 0) return null;
  return (
    <Panel flush title="Imported nights">
      <DataTable label="Imported nights" columns={COLUMNS} rows={nights} rowKey={({ id }) => id} />
    </Panel>
  );
}
