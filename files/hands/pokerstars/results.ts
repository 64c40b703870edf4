import type { GameSettings } from '../../../engine/event/rotation';
import { decimalCredits, type HandDetails } from '../../../engine/history/details';
import type { Cents } from '../../../engine/units';
import { gameInResults } from './games';
import { money, priceParts, timeOf, tournamentNumber } from './heading';
import { safeName } from './names';
import { plainOrdinal } from './ordinal';

/** One entry. A player who re-entered has several. */
export interface Result {
  playerId: string;
  name: string;
  flight: number | null;
  rank: number;
  prizeCents: Cents;
  seatWon: boolean;
  knockouts: number;
  bountiesCents: Cents;
  rebuys: number;
  addOns: number;
  purchasesCents: Cents;
}

export interface Results {
  event: HandDetails['event'] & GameSettings & { poolCents: Cents };
  /** The event that a satellite gives seats in. */
  target: HandDetails['event'] | null;
  startedAt: Date;
  /** Best place first. */
  entries: Result[];
}

/**
 * A finished event as PokerStars writes a tournament summary for one player. It has no time of
 * finishing, because fpdb takes the last time in the file for the start.
 */
export function writeResults(
  { event, target, startedAt, entries }: Results,
  viewerId: string,
): string {
  const lines = [
    `PokerStars Tournament #${tournamentNumber(event.id)}, ${gameInResults(event)}`,
    buyIn(event),
    `${entries.length} players`,
    `Total Prize Pool: ${money(event.poolCents)} USD`,
    ...(target ? [`Target Tournament #${tournamentNumber(target.id)} ${buyIn(target)}`] : []),
    `Tournament started ${timeOf(startedAt)}`,
    ...places(entries),
    '',
    ...ownLines(entries.filter(({ playerId }) => playerId === viewerId)),
  ];
  return `${lines.join('\n')}\n\n`;
}

function buyIn(event: HandDetails['event']): string {
  return `Buy-In: ${priceParts(event).map(money).join('/')} USD`;
}

/** A player's later entries are numbered from 2. Within a flight, a later one always finishes higher. */
function places(entries: Result[]): string[] {
  const made = new Map<string, number>();
  const numbers = new Map<Result, number>();
  for (const result of entries.toReversed().sort((a, b) => (a.flight ?? 0) - (b.flight ?? 0))) {
    const number = (made.get(result.playerId) ?? 0) + 1;
    made.set(result.playerId, number);
    numbers.set(result, number);
  }
  return entries.map((result) => {
    const { name, rank, prizeCents, seatWon } = result;
    const entry = numbers.get(result) ?? 1;
    const who = `${safeName(name)}${entry > 1 ? ` [${entry}]` : ''}`;
    const prize = prizeCents > 0 ? money(prizeCents) : '';
    return `  ${rank}: ${who} (Shuffleup), ${prize}${seatWon ? ' (qualified for the target tournament)' : ''}`;
  });
}

function ownLines(own: Result[]): string[] {
  const total = (
    key: 'knockouts' | 'bountiesCents' | 'rebuys' | 'addOns' | 'purchasesCents',
  ): number => own.reduce((sum, entry) => sum + entry[key], 0);
  const bought = `You made ${total('rebuys')} rebuys and ${total('addOns')} addons for a total of USD ${decimalCredits(total('purchasesCents'))}.`;
  const collected = `You collected ${total('knockouts')} bounties for a total of USD ${decimalCredits(total('bountiesCents'))}.`;
  return [
    ...own.slice(0, 1).map(({ rank }) => `You finished in ${plainOrdinal(rank)} place.`),
    ...(total('rebuys') + total('addOns') > 0 ? [bought] : []),
    ...(total('bountiesCents') > 0 ? [collected] : []),
  ];
}
