import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { TransferKind } from '../../db/credits/ledger';
import type { StatementLine } from '../../db/credits/wallet';
import type { Page } from '../../db/paging';
import { formatCredits, formatSignedCredits } from '../ui/format/numbers';
import { CursorPager } from '../ui/layout/CursorPager';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';
import styles from './wallet.module.css';

const KINDS: Record<TransferKind, string> = {
  'starting-credits': 'Starting credits',
  import: 'Balance brought over',
  refill: 'Refill',
  'top-up': 'Top-up',
  grant: 'From the club',
  removal: 'Taken back by the club',
  'ticket-grant': 'Ticket from the club',
  'ticket-removal': 'Ticket taken back',
  entry: 'Entry',
  refund: 'Refund',
  'fee-refund': 'Fee refund',
  prize: 'Prize',
  seat: 'Seat won',
  overlay: 'Overlay',
  bounty: 'Bounty',
  'own-bounty': 'Your own or unopened bounty',
  rebuy: 'Rebuy',
  'add-on': 'Add-on',
  'purchase-refund': 'Refund of unused chips',
  correction: 'Prize corrected',
};

const EXACT = { exact: true };

const COLUMNS: Column<StatementLine>[] = [
  {
    header: 'When',
    wideOnly: true,
    cell: ({ at }) => (
      <span className={styles.when}>
        <LocalTime at={at} format="full" />
      </span>
    ),
  },
  {
    header: 'What',
    grow: true,
    cell: ({ kind, tournamentId, tournamentName, note, at }) => (
      <div className={styles.what}>
        {KINDS[kind]}
        {tournamentId && (
          <>
            : <Link to={`/tournaments/${tournamentId}`}>{tournamentName}</Link>
          </>
        )}
        {note && <p className="muted small">{note}</p>}
        <p className="muted small narrow-only">
          <LocalTime at={at} format="date" />
        </p>
      </div>
    ),
  },
  {
    header: 'Change',
    numeric: true,
    cell: ({ amountCents, ticketCents }) => (
      <>
        {amountCents !== 0 && (
          <b className={amountCents > 0 ? styles.gain : undefined}>
            {formatSignedCredits(amountCents, EXACT)}
          </b>
        )}
        {ticketCents !== 0 && (
          <p className={styles.ticket}>
            {ticketCents > 0 ? 'Ticket in' : 'Ticket out'}: {formatCredits(Math.abs(ticketCents))}
          </p>
        )}
      </>
    ),
  },
  {
    header: 'Balance',
    numeric: true,
    wideOnly: true,
    cell: ({ balanceCents }) => balanceCents !== null && formatCredits(balanceCents, EXACT),
  },
];

export function Statement({ statement }: { statement: Page<StatementLine> }): ReactElement {
  return (
    <Panel title="Statement" flush>
      <DataTable
        label="Statement"
        columns={COLUMNS}
        rows={statement.rows}
        rowKey={(line) => line.id}
        empty={
          <EmptyState title="Nothing has moved yet">
            Entries, refunds and prizes are listed here.
          </EmptyState>
        }
      />
      <CursorPager next={statement.next} />
    </Panel>
  );
}
