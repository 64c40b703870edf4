import type { ReactElement } from 'react';
import type { DealView } from '../../engine/tournament/views/deal-view';
import type { Cents } from '../../engine/units';
import { useFrame } from '../shell/use-frame';
import { formatChips, formatCredits } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { PlayerName } from '../ui/PlayerName';
import styles from './Deal.module.css';

type Share = DealView['shares'][number];

interface Props {
  label: string;
  /** What the credits are. */
  header: string;
  shares: readonly Share[];
  /** Another figure for each player, in the same order, to set beside the first. */
  beside?: { header: string; cents: readonly Cents[] } | undefined;
}

/** The final table's players, with their chips and what those come to in credits. */
export function DealShares({ label, header, shares, beside }: Props): ReactElement {
  const { viewer } = useFrame();
  const credits = (cents: Cents): string => formatCredits(cents, { exact: true });
  const columns: Column<Share>[] = [
    { header: 'Player', grow: true, cell: ({ player }) => <PlayerName player={player} /> },
    { header: 'Chips', numeric: true, cell: ({ stack }) => formatChips(stack) },
    {
      header,
      numeric: true,
      cell: ({ cents }) => (beside ? credits(cents) : <b>{credits(cents)}</b>),
    },
  ];
  if (beside) {
    const cell = (share: Share) => <b>{credits(beside.cents[shares.indexOf(share)] ?? 0)}</b>;
    columns.push({ header: beside.header, numeric: true, cell });
  }
  return (
    <div className={styles.shares}>
      <DataTable
        label={label}
        columns={columns}
        rows={shares}
        rowKey={({ player }) => player.playerId}
        highlight={({ player }) => player.playerId === viewer?.id}
      />
    </div>
  );
}
