import type { ReactElement } from 'react';
import { ordinal } from '../../../engine/number-words';
import type { Tier } from '../../../engine/prizes/tiers';
import { Badge } from '../../ui/Badge';
import { formatCredits } from '../../ui/format/numbers';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import styles from './PayoutStructure.module.css';

interface Props {
  label: string;
  tiers: Tier[];
  /** Shows only this many of the top tiers, and only their prizes. */
  limit?: number;
  /** The players still in, which marks the tier of the next to go out. */
  left?: number | null;
}

export function TierTable({ label, tiers, limit, left = null }: Props): ReactElement {
  const firstCents = tiers[0]?.prizeCents ?? 1;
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
      <div className={styles.bar} style={{ width: `${(100 * tier.prizeCents) / firstCents}%` }} />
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
    <DataTable
      label={label}
      columns={limit ? [place, prize] : [place, bar, share, prize]}
      rows={tiers.slice(0, limit)}
      rowKey={(tier) => tier.from}
      highlight={isNext}
    />
  );
}

function formatShare(fraction: number): string {
  return `${(fraction * 100).toFixed(fraction < 0.001 ? 3 : fraction < 0.01 ? 2 : 1)}%`;
}
