import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CardsInText } from '../table/felt/cards/CardsInText';
import { formatBlinds, formatChips, formatCount } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { LocalTime } from '../ui/time/LocalTime';
import type { HandLine } from './hand-line';
import styles from './MyHands.module.css';

export function MyHands({ eventId, lines }: { eventId: string; lines: HandLine[] }): ReactElement {
  const columns: Column<HandLine>[] = [
    {
      header: 'Hand',
      cell: ({ number }) => (
        <Link
          to={`/tournaments/${eventId}/hands/${number}`}
          className={styles.link}
          aria-label={`Hand ${formatCount(number)}`}
        >
          {formatCount(number)}
        </Link>
      ),
    },
    {
      header: 'Cards and board',
      grow: true,
      cell: (line) => <Dealt {...line} />,
    },
    {
      header: 'Time',
      numeric: true,
      wideOnly: true,
      cell: (line) => <LocalTime at={line.startedAt} format="time" />,
    },
    { header: 'Blinds', numeric: true, wideOnly: true, cell: ({ stakes }) => formatBlinds(stakes) },
    { header: 'Stack', numeric: true, wideOnly: true, cell: ({ stack }) => formatChips(stack) },
    { header: 'Result', numeric: true, cell: ({ gain }) => <Gain gain={gain} /> },
  ];
  return (
    <DataTable label="My hands" columns={columns} rows={lines} rowKey={({ number }) => number} />
  );
}

export function Dealt({ cards, board }: Pick<HandLine, 'cards' | 'board'>): ReactElement {
  return (
    <span className={styles.dealt}>
      <Cards cards={cards} />
      {board.length > 0 && <Cards cards={board} />}
    </span>
  );
}

function Cards({ cards }: Pick<HandLine, 'cards'>): ReactElement {
  return (
    <span className={styles.cards}>
      <CardsInText cards={cards} />
    </span>
  );
}

export function Gain({ gain }: Pick<HandLine, 'gain'>): ReactElement {
  if (gain === 0) return <span className="muted">0</span>;
  return (
    <span className={gain > 0 ? styles.won : styles.lost}>
      {gain > 0 ? '+' : '−'}
      {formatChips(Math.abs(gain))}
    </span>
  );
}
