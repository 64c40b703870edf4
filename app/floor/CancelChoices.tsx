import type { ReactElement } from 'react';
import type { Cancelling } from '../../club/floor/preview-cancel';
import type { Listing } from '../../db/tournaments/listing';
import { isInPerson } from '../../engine/event/format';
import type { CancelChoice } from '../../engine/tournament/floor/cancellation';
import type { Summary } from '../../engine/tournament/views/summary-view';
import type { Cents } from '../../engine/units';
import { creditsInWords, formatChips, formatCredits, plural } from '../ui/format/numbers';
import { Shown } from '../ui/forms/Revision';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { PlayerName } from '../ui/PlayerName';
import { ActDialog, PauseButton } from './ActDialog';
import { Dependents, SatelliteChoices } from './Dependents';

export interface CancelPage {
  event: Listing;
  summary: Summary | null;
  /** Null while the event's host does not answer. */
  preview: Cancelling | null;
}

interface Props {
  event: Listing;
  preview: Cancelling;
}

export function CancelChoices({ event, summary, preview }: CancelPage): ReactElement {
  if (!preview)
    return (
      <Notice tone="danger">
        No dealer is answering for this event, so it cannot be cancelled just now. This page keeps
        trying.
      </Notice>
    );
  const { entries, shares, refund, payOut } = preview;
  return (
    <>
      {summary && !isInPerson(event) && (
        <Notice action={<PauseButton tournamentId={event.id} summary={summary} />}>
          Hands in progress will be void.{' '}
          {summary.pause ? 'Play is paused.' : 'Pause play to keep these figures from moving.'}
        </Notice>
      )}
      {event.recordedOnly && (
        <Notice>This event is only recorded, so these figures move no credits.</Notice>
      )}
      {summary && isInPerson(event) && (
        <Notice>
          Every place and bounty so far is struck out. To pay the prizes instead, make a deal on the
          director’s page.
        </Notice>
      )}
      <Dependents preview={preview} />
      <div className="columns">
        <Panel title="Refund everybody">
          {refund ? (
            <>
              <p>
                Each entry gets back what it paid
                {event.purchasedCents > 0 && ', with its rebuys and add-on'}:{' '}
                {refundInWords(preview, refund)}.
                {preview.lessBounty.length > 0 &&
                  ' Bounties that were won stand, so an entry that has lost its own gets the rest, in credits.'}
              </p>
              <Confirm event={event} preview={preview} how="refund" choice={refund} />
            </>
          ) : (
            <p className="muted">
              No longer possible: a prize or a bounty has been paid, or a deal made.
            </p>
          )}
        </Panel>
        {payOut && (
          <Panel title="Pay out the pool">
            <p>
              What is left of the pool is paid in credits, and those still in get their fee
              {event.bounty.cents > 0 &&
                event.bounty.kind !== 'mystery' &&
                ' and their own bounty'}{' '}
              back
              {event.bounty.kind === 'mystery' &&
                ', and share the unopened envelopes equally'}: {formatCredits(payOut.totalCents)} in
              all. Before the money, half is shared equally and half by chips. In the money, each
              gets the lowest prize left and the rest goes by chips. After a deal, each gets their
              share, and the sum left to play for goes by chips.
            </p>
            <Confirm event={event} preview={preview} how="pay-out" choice={payOut} />
          </Panel>
        )}
      </div>
      <Panel flush title="Who gets what">
        <DataTable
          label="Each entry’s share"
          rows={shares}
          rowKey={({ entryId }) => entryId}
          columns={columnsOf(preview)}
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

function Confirm({
  event,
  preview,
  how,
  choice,
}: Props & { how: 'refund' | 'pay-out'; choice: CancelChoice }): ReactElement {
  return (
    <div className="row">
      <ActDialog
        tournamentId={event.id}
        intent="cancel"
        variant="danger"
        label={how === 'refund' ? 'Cancel and refund' : 'Cancel and pay out'}
        title={`Cancel ${event.name}?`}
        confirmLabel="Yes, cancel it"
      >
        <input type="hidden" name="how" value={how} />
        <Shown digest={choice.shown} />
        <Shown name="shownSatellites" digest={preview.satellites.shown} />
        <p>
          {how === 'refund'
            ? `Its own entries get back ${refundInWords(preview, choice)}.`
            : 'The pool is paid out.'}{' '}
          This cannot be undone.
        </p>
        <SatelliteChoices {...preview.satellites} />
      </ActDialog>
    </div>
  );
}

function refundInWords({ tickets }: Cancelling, { totalCents }: CancelChoice): string {
  const returned = tickets.returned > 0 ? ` and ${plural(tickets.returned, 'ticket')}` : '';
  const withdrawn =
    tickets.withdrawn > 0 ? `, and nothing for ${plural(tickets.withdrawn, 'season ticket')}` : '';
  return `${creditsInWords(totalCents)}${returned} in all${withdrawn}`;
}

type Share = Cancelling['shares'][number];

function columnsOf({ refund, payOut, shares }: Cancelling): Column<Share>[] {
  const figure = (header: string, cell: (share: Share) => string) => ({
    header,
    cell,
    numeric: true,
  });
  const credits = (cents: Cents): string => formatCredits(cents, { exact: true });
  const refundOf = ({ ticket, refundCents }: Share): string => {
    if (!ticket) return credits(refundCents);
    const fate = ticket === 'returned' ? 'Their ticket' : 'Ticket withdrawn';
    return refundCents > 0 ? `${fate}, and ${credits(refundCents)}` : fate;
  };
  const columns: (Column<Share> | false | null)[] = [
    { header: 'Player', cell: (share) => <PlayerName player={share} />, grow: true },
    payOut && figure('Chips', ({ stack }) => (stack === null ? 'Out' : formatChips(stack))),
    shares.some(({ wonCents }) => wonCents > 0) &&
      figure('Already paid', ({ wonCents }) => credits(wonCents)),
    refund && figure('Refund', refundOf),
    payOut && figure('Pay-out', ({ payOutCents }) => credits(payOutCents)),
  ];
  return columns.filter((column) => column !== false && column !== null);
}
