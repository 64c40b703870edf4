import type { ReactElement } from 'react';
import type { CancelPreview, CancelShare } from '../../db/floor/cancel-preview';
import type { Summary } from '../../engine/tournament/views/summary-view';
import type { Cents } from '../../engine/units';
import { creditsInWords, formatChips, formatCredits, plural } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { PlayerName } from '../ui/PlayerName';
import { ActDialog, PauseButton } from './ActDialog';

export interface CancelPage extends CancelPreview {
  tournamentId: string;
  name: string;
  started: boolean;
  summary: Summary | null;
  /** `shares` holds only the first of them. */
  entries: number;
  poolCents: Cents;
  bountyCents: Cents;
  /** What rebuys and add-ons have paid. */
  purchasedCents: Cents;
}

export function CancelChoices(page: CancelPage): ReactElement {
  const { tournamentId, name, started, summary, entries, poolCents, refundCents, shares } = page;
  const confirm = (how: 'refund' | 'pay-out', label: string): ReactElement => (
    <div className="row">
      <ActDialog
        tournamentId={tournamentId}
        intent="cancel"
        variant="danger"
        label={label}
        title={`Cancel ${name}?`}
        confirmLabel="Yes, cancel it"
      >
        <input type="hidden" name="how" value={how} />
        <p>
          {how === 'refund' ? 'Everybody is refunded.' : 'The pool is paid out.'} This cannot be
          undone.
        </p>
      </ActDialog>
    </div>
  );

  return (
    <>
      {summary && (
        <Notice action={<PauseButton tournamentId={tournamentId} summary={summary} />}>
          Hands in progress will be void.{' '}
          {summary.pause ? 'Play is paused.' : 'Pause play to keep these figures from moving.'}
        </Notice>
      )}
      <div className="columns">
        <Panel title="Refund everybody">
          {refundCents === null ? (
            <p className="muted">
              No longer possible: a prize or a bounty has been paid, or a deal made.
            </p>
          ) : (
            <>
              <p>
                Each entry gets back the {creditsInWords(refundCents)} that it cost, a ticket as a
                ticket{page.purchasedCents > 0 && ', with its rebuys and add-on'}:{' '}
                {formatCredits(refundCents * entries + page.purchasedCents)} in all.
              </p>
              {confirm('refund', 'Cancel and refund')}
            </>
          )}
        </Panel>
        {started && (
          <Panel title="Pay out the pool">
            <p>
              The pool of {formatCredits(poolCents)} is paid in credits, and those still in get
              their fee{page.bountyCents > 0 && ' and their own bounty'} back. Before the money,
              half is shared equally and half by chips. In the money, each gets the lowest prize
              left and the rest goes by chips. After a deal, each gets their share, and the sum left
              to play for goes by chips.
            </p>
            {confirm('pay-out', 'Cancel and pay out')}
          </Panel>
        )}
      </div>
      <Panel flush title="Who gets what">
        <DataTable
          label="Each entry’s share"
          rows={shares}
          rowKey={({ entryId }) => entryId}
          columns={columnsOf(page)}
          empty={<EmptyState title="Nobody has registered" />}
        />
      </Panel>
      {entries > shares.length && (
        <p className="muted">
          And {plural(entries - shares.length, 'more entry', 'more entries')}.
        </p>
      )}
    </>
  );
}

function columnsOf({ started, refundCents }: CancelPage): Column<CancelShare>[] {
  const figure = (header: string, cell: (share: CancelShare) => string) => ({
    header,
    cell,
    numeric: true,
  });
  const credits = (cents: Cents): string => formatCredits(cents, { exact: true });
  const columns: (Column<CancelShare> | false)[] = [
    { header: 'Player', cell: (share) => <PlayerName player={share} />, grow: true },
    started && figure('Chips', ({ stack }) => (stack === null ? 'Out' : formatChips(stack))),
    refundCents !== null &&
      figure('Refund', ({ purchasesCents }) => credits(refundCents + purchasesCents)),
    started && figure('Pay-out', ({ payoutCents }) => credits(payoutCents)),
  ];
  return columns.filter((column) => column !== false);
}
