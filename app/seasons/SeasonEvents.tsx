import type { ReactElement } from 'react';
import type { Page } from '../../db/paging';
import type { SeasonEvent } from '../../db/seasons/events';
import { eventTitle } from '../tournaments/listing-words';
import { formatCount } from '../ui/format/numbers';
import { CursorPager } from '../ui/layout/CursorPager';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { LocalTime } from '../ui/time/LocalTime';
import { NamedLink } from './NamedLink';
import { multiplierWords } from './words';

const STAGES: Partial<Record<SeasonEvent['status'], string>> = {
  registering: 'Coming up',
  completed: 'Played',
};

/** The admins' table has a column for the multiplier, and on a phone no room for the entries. */
const columnsOf = (managing: boolean): Column<SeasonEvent>[] => [
  {
    header: 'Event',
    grow: true,
    cell: ({ id, name, edition, startsAt, status, multiplier }) => (
      <NamedLink to={`/tournaments/${id}`} name={eventTitle({ name, edition })}>
        {STAGES[status] ?? 'In play'} ·{' '}
        {startsAt === null ? 'when full' : <LocalTime at={startsAt} format="date-time" />}
        {multiplier !== 1 && !managing && ` · ${multiplierWords(multiplier)}`}
      </NamedLink>
    ),
  },
  {
    header: 'Entries',
    numeric: true,
    wideOnly: managing,
    cell: ({ entries }) => formatCount(entries),
  },
];

interface Props {
  events: Page<SeasonEvent>;
  more?: Column<SeasonEvent>[];
}

export function SeasonEvents({ events, more = [] }: Props): ReactElement {
  return (
    <>
      <DataTable
        label="Events"
        columns={[...columnsOf(more.length > 0), ...more]}
        rows={events.rows}
        rowKey={(event) => event.id}
        empty={
          <EmptyState title="No events">
            Events in the season’s dates are listed here once they are in the lobby.
          </EmptyState>
        }
      />
      <CursorPager next={events.next} />
    </>
  );
}
