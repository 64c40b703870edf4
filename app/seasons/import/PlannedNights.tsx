import type { ReactElement } from 'react';
import type { PlannedNight } from '../../../club/seasons/imports';
import { nightTitle } from '../../../engine/seasons/nights';
import { Badge } from '../../ui/Badge';
import { plural } from '../../ui/format/numbers';
import { NoteList } from '../../ui/forms/SheetFields';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { NamedLink } from '../NamedLink';
import { nightGist } from '../words';
import type { ImportPlan } from './import.server';

const LEFT_OUT: Record<Exclude<PlannedNight['fate'], 'new'>, string> = {
  same: 'The season has it already.',
  differs:
    'The season has it with other results or names. To replace an imported night, take its import back first.',
  outside: 'It is outside the season’s dates.',
  future: 'Its date has not come yet.',
};

const COLUMNS: Column<PlannedNight>[] = [
  {
    header: 'Night',
    grow: true,
    cell: (night) => (
      <NamedLink to={null} name={nightTitle(night)}>
        {nightGist(night)}. {night.fate !== 'new' && LEFT_OUT[night.fate]}
        {night.fate === 'new' && night.sharesDay && (
          <b>The season has another event on that day.</b>
        )}
      </NamedLink>
    ),
  },
  {
    header: 'Import',
    numeric: true,
    cell: ({ fate }) => (fate === 'new' ? <Badge tone="good">New</Badge> : <Badge>Left out</Badge>),
  },
];

export function PlannedNights({ nights, notes }: ImportPlan): ReactElement {
  const fresh = nights.filter(({ fate }) => fate === 'new').length;
  const results = nights.reduce((sum, night) => sum + night.results, 0);
  const skipped =
    fresh === 0
      ? ' There is nothing new to import.'
      : ` ${plural(nights.length - fresh, 'night')} will be left out.`;
  return (
    <>
      <Notice tone={notes.length > 0 || fresh < nights.length ? 'accent' : 'good'}>
        Read {plural(results, 'result')} in {plural(nights.length, 'night')}.
        {fresh < nights.length && skipped}
        <NoteList notes={notes} />
      </Notice>
      <Panel flush title="Nights">
        <DataTable label="Nights" columns={COLUMNS} rows={nights} rowKey={(_, index) => index} />
      </Panel>
    </>
  );
}
