import type { ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import { runOutOf, type Chance } from '../chances/run-out';
import { amountsIn } from '../felt/amounts';
import { RunOutPanel } from '../on-demand';
import { PotWinners } from './PotWinners';

/** What the felt has no room to say of a hand: an all-in's outs, or who won each of several pots. */
export function storyOf(
  view: TableView | null,
  chances: ReadonlyMap<Seat, Chance> | null,
  inBigBlinds: boolean,
): ReactElement | null {
  if (!view?.hand) return null;
  if (runOutOf(view.hand)) return <RunOutPanel view={view} chances={chances} />;
  if (view.hand.awards.length < 2) return null;
  return <PotWinners view={view} amount={amountsIn(inBigBlinds ? view.hand.stakes.big : null)} />;
}
