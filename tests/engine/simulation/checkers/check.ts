import type { Trace } from '../trace';
import { bounties } from './bounties';
import { blinds, chips, seats } from './chips-and-seats';
import { levels, turns } from './clocks';
import { dealFigures, dealTalks } from './deals';
import { envelopes } from './envelopes';
import { flights } from './flights';
import { shootout } from './shootout';
import { feed } from './feed';
import { games, omahaPots, potLimit } from './games';
import { rebuyPeriod, rebuys, rebuyWaits } from './rebuys';
import { registration } from './registration';
import { places, prizes } from './results';
import { Room, type Checker } from './room';
import { shuffle } from './shuffle';
import { finalTable, handForHand, moves, tables } from './tables';
import { following, restoring, secrets } from './views';

export const CHECKERS = {
  chips,
  seats,
  blinds,
  tables,
  moves,
  handForHand,
  finalTable,
  registration,
  places,
  prizes,
  bounties,
  rebuys,
  rebuyWaits,
  rebuyPeriod,
  dealTalks,
  dealFigures,
  feed,
  levels,
  turns,
  following,
  restoring,
  secrets,
  shuffle,
  games,
  potLimit,
  omahaPots,
  envelopes,
  shootout,
  flights,
};

/** What these say of one stage with one registration, the format's own checker says in their place. */
const REPLACED: Record<string, Checker[]> = {
  standard: [],
  shootout: [tables, moves, finalTable, registration, feed],
  flights: [finalTable, registration, feed],
};

/** The first fault in the trace and where it is, or null if there is none. */
export function firstFault(
  { rules, lines }: Trace,
  checkers: Checker[] = Object.values(CHECKERS),
): string | null {
  const room = new Room(rules);
  const watchers = checkers
    .filter((checker) => !REPLACED[rules.format.kind].includes(checker))
    .map((checker) => checker(room));
  for (const [index, line] of lines.entries()) {
    try {
      room.prepare(line);
      for (const watch of watchers) watch(line);
      room.takeIn(line);
    } catch (error) {
      return `${error.message}, at line ${index}: ${JSON.stringify(line).slice(0, 400)}`;
    }
  }
  const last = lines.at(-1);
  return last.kind === 'stored' && last.final ? null : 'the event did not end';
}
