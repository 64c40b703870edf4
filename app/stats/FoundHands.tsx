import { Link, useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Dealt, Gain } from '../hands/MyHands';
import { usePreferences } from '../table/preferences';
import { formatChips, formatCount } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { LocalTime } from '../ui/time/LocalTime';
import type { FoundLine } from './search.server';
import styles from './stats.module.css';
import { POSITION_NAMES } from './words';

const pathOf = ({ eventId, number }: FoundLine): string =>
  `/tournaments/${eventId}/hands/${number}`;

const COLUMNS: Column<FoundLine>[] = [
  {
    header: 'Hand',
    grow: true,
    cell: (line) => (
      <>
        <Link to={pathOf(line)} className={styles.event}>
          <span>Hand {formatCount(line.number)}</span> <small>{line.eventName}</small>
        </Link>
        <div className="narrow-only">
          <Dealt {...line} />
        </div>
      </>
    ),
  },
  {
    header: 'Cards and board',
    wideOnly: true,
    cell: (line) => (
      <div className={styles.dealt}>
        <Dealt {...line} />
      </div>
    ),
  },
  {
    header: 'Date',
    numeric: true,
    wideOnly: true,
    cell: ({ startedAt }) => <LocalTime at={startedAt} format="date" />,
  },
  {
    header: 'Position',
    numeric: true,
    wideOnly: true,
    cell: ({ position }) => POSITION_NAMES[position],
  },
  {
    header: 'Result',
    numeric: true,
    cell: ({ gain, pot }) => (
      <span className={styles.share}>
        <Gain gain={gain} /> <small>pot {formatChips(pot)}</small>
      </span>
    ),
  },
  { header: 'Star', hideHeader: true, cell: (line) => <Star {...line} /> },
];

export function FoundHands({ lines }: { lines: FoundLine[] }): ReactElement {
  const [{ fourColour }] = usePreferences();
  return (
    <div data-deck={fourColour ? 'four-colour' : 'two-colour'}>
      <DataTable label="Hands found" columns={COLUMNS} rows={lines} rowKey={pathOf} />
    </div>
  );
}

function Star(line: FoundLine): ReactElement {
  return (
    <ActionForm
      fetcher={useFetcher()}
      intent={line.starred ? 'unstar' : 'star'}
      action={pathOf(line)}
    >
      <SubmitButton
        variant="quiet"
        className={styles.star}
        aria-pressed={line.starred}
        aria-label={`Star hand ${formatCount(line.number)} of ${line.eventName}`}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="m12 3 2.8 5.9 6.2.8-4.5 4.5 1.1 6.4-5.6-3.1-5.6 3.1 1.1-6.4L3 9.7l6.2-.8z" />
        </svg>
      </SubmitButton>
    </ActionForm>
  );
}
