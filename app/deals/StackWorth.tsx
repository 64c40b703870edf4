import { useMemo, type ReactElement } from 'react';
import { must } from '../../engine/invariant';
import { icmEquities } from '../../engine/prizes/icm';
import { FINAL_TABLE } from '../../engine/tournament/tables/table';
import type { Cents, Chips } from '../../engine/units';
import { useEvent, useTable } from '../shell/live/state';
import styles from './Deal.module.css';
import { DealShares } from './DealShares';

/** Draws nothing until there is a final table with prizes to play for. */
export function StackWorth({ tournamentId }: { tournamentId: string }): ReactElement | null {
  const summary = useEvent(tournamentId).state?.summary;
  const prizes = summary?.prizesLeftCents ?? [];
  const table = useTable(tournamentId, prizes.some(Boolean) ? FINAL_TABLE : null).state;
  const players = (table?.occupants ?? []).toSorted((a, b) => b.stack - a.stack);

  // The table hears of a bust-out a moment before the summary does.
  const question = JSON.stringify([prizes.slice(0, players.length), players.map((p) => p.stack)]);
  const equities = useMemo(() => {
    const [prizesCents, stacks] = JSON.parse(question) as [Cents[], Chips[]];
    return stacks.length > 1 && !stacks.includes(0) ? icmEquities(prizesCents, stacks) : null;
  }, [question]);
  if (!equities) return null;

  const agreed = summary?.chop?.stage === 'agreed' ? summary.chop.shares : [];
  const shares = players.map((player, index) => {
    const share = agreed.find((each) => each.player.playerId === player.playerId);
    return { player, stack: player.stack, cents: must(equities[index]) + (share?.cents ?? 0) };
  });
  return (
    <section className={styles.worth}>
      <h2>What each stack is worth</h2>
      <DealShares label="What each stack is worth" header="Worth" shares={shares} />
      <p>
        In credits, by ICM, as of the last hand{agreed.length > 0 && ', with the deal’s shares'}.
      </p>
    </section>
  );
}
