import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { EventBooks } from '../../../db/credits/books';
import type { Listing } from '../../../db/tournaments/listing';
import { formatCredits, formatSignedCredits, plural } from '../../ui/format/numbers';
import layout from '../../ui/layout/admin.module.css';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { LocalTime } from '../../ui/time/LocalTime';

export type BookedEvent = Listing & { books: EventBooks };

const EXACT = { exact: true };

const amount = (header: string, key: keyof EventBooks, wideOnly = true): Column<BookedEvent> => ({
  header,
  numeric: true,
  wideOnly,
  cell: ({ books }) => formatCredits(books[key], EXACT),
});

const COLUMNS: Column<BookedEvent>[] = [
  {
    header: 'Event',
    grow: true,
    cell: ({ id, name, status, entries, endedAt }) => (
      <>
        <Link to={`/admin/books/${id}`} className={layout.name}>
          {name}
        </Link>
        <p className="muted small">
          {endedAt === null ? 'In play' : <LocalTime at={endedAt} format="date" />} ·{' '}
          {status === 'cancelled' ? 'cancelled' : plural(entries, 'entry', 'entries')}
        </p>
      </>
    ),
  },
  amount('Buy-ins', 'buyInsCents'),
  amount('Overlay', 'overlayCents'),
  amount('Prizes', 'prizesCents', false),
  amount('Fees', 'feesCents'),
  amount('Bots, guests', 'botsCents'),
  {
    header: 'House',
    numeric: true,
    cell: ({ books }) => <b>{formatSignedCredits(books.houseCents, EXACT)}</b>,
  },
];

export function BooksTable({ events }: { events: BookedEvent[] }): ReactElement {
  return (
    <DataTable
      label="Events"
      columns={COLUMNS}
      rows={events}
      rowKey={({ id }) => id}
      empty={
        <EmptyState title="Nothing has been played yet">
          An event is listed here from its start.
        </EmptyState>
      }
    />
  );
}
