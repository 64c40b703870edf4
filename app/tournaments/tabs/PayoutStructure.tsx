import type { ReactElement } from 'react';
import type { Tier } from '../../../engine/prizes/tiers';
import { AgreedDeal } from '../../deals/AgreedDeal';
import { Badge } from '../../ui/Badge';
import { formatCredits, ordinal, plural } from '../../ui/format/numbers';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { isInPlay, qualifyingDay, stillOpen } from '../listing-words';
import type { EventDetails } from '../page/event-page';
import { payOutlook } from './pay-outlook';
import styles from './PayoutStructure.module.css';

export interface PayoutStructureProps {
  event: EventDetails;
  /** Shows only this many of the top tiers. */
  limit?: number;
}

export function PayoutStructure({ event, limit }: PayoutStructureProps): ReactElement {
  const { deal } = event;
  if (!deal) return <Ladder event={event} limit={limit} />;
  return (
    <>
      <AgreedDeal deal={deal} />
      {!limit && event.status !== 'cancelled' && (
        <>
          <p className={styles.note}>
            The deal replaced this ladder from {ordinal(deal.shares.length)} up.
          </p>
          <Ladder event={event} />
        </>
      )}
    </>
  );
}

function Ladder({ event, limit }: PayoutStructureProps): ReactElement {
  const { tiers } = event;
  const [first] = tiers;
  if (event.status === 'cancelled') {
    return (
      <EmptyState title="No ladder applies">
        The feed says what became of the prize pool.
      </EmptyState>
    );
  }
  if (!first) {
    const stake = event.bounty.cents > 0 ? 'bounties' : 'honour';
    return <EmptyState title="No prizes">This one is played for the {stake}.</EmptyState>;
  }

  const left = isInPlay(event) && !event.deal && !qualifyingDay(event) ? event.playersLeft : null;
  const outlook = left === null ? null : payOutlook(tiers, left);
  const exact = tiers.some((tier) => tier.prizeCents % 100 !== 0);
  const poolCents = tiers.reduce(
    (sum, tier) => sum + tier.prizeCents * (tier.to - tier.from + 1),
    0,
  );
  const isNext = ({ from, to }: Tier): boolean => left !== null && from <= left && left <= to;

  const place: Column<Tier> = {
    header: 'Place',
    cell: (tier) => (
      <span className={styles.place}>
        {ordinal(tier.from)}
        {tier.to > tier.from && ` – ${ordinal(tier.to)}`}
        {isNext(tier) && <Badge tone="accent">Next out</Badge>}
      </span>
    ),
  };
  const bar: Column<Tier> = {
    header: 'Compared with first prize',
    hideHeader: true,
    grow: true,
    wideOnly: true,
    cell: (tier) => (
      <div
        className={styles.bar}
        style={{ width: `${(100 * tier.prizeCents) / first.prizeCents}%` }}
      />
    ),
  };
  const share: Column<Tier> = {
    header: 'Share',
    numeric: true,
    cell: (tier) => <span className="muted">{formatShare(tier.prizeCents / poolCents)}</span>,
  };
  const prize: Column<Tier> = {
    header: 'Prize',
    numeric: true,
    cell: (tier) => (
      <b>
        {tier.seat && 'Seat worth '}
        {formatCredits(tier.prizeCents, { exact })}
      </b>
    ),
  };

  return (
    <>
      {outlook && <p className={styles.outlook}>{outlook}</p>}
      <DataTable
        label="Prizes"
        columns={limit ? [place, prize] : [place, bar, share, prize]}
        rows={tiers.slice(0, limit)}
        rowKey={(tier) => tier.from}
        highlight={isNext}
      />
      <p className={styles.note}>
        {plural(tiers.at(-1)?.to ?? 0, 'place')} paid. {standing(event)}
      </p>
    </>
  );
}

function formatShare(fraction: number): string {
  return `${(fraction * 100).toFixed(fraction < 0.001 ? 3 : fraction < 0.01 ? 2 : 1)}%`;
}

function standing(event: EventDetails): string {
  const { ladderFinal, type, status, entries, minPlayers } = event;
  if (ladderFinal || (type === 'SNG' && !event.rebuyTerms)) return '';
  if (event.days)
    return `Provisional until ${stillOpen(event)}. No more places are paid than there are qualifiers.`;
  const field = Math.max(entries, status === 'registering' ? minPlayers : 0);
  return `Provisional, for ${plural(field, 'entry', 'entries')}, until ${stillOpen(event)}.`;
}
