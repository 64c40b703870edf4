/** What chips are worth in credits: the bubble, the pay jumps and the bounties. */

import type { HandView } from '../../hand/view';
import { must } from '../../invariant';
import type { Cents, Chips, Seat } from '../../units';

/** What the event's page tells every player. */
export interface Prospects {
  /** First place first. Empty while places decide nothing yet. */
  prizesCents: readonly Cents[];
  /** Those who are still in, apart from the players of this hand. */
  elsewhere: { players: number; chips: Chips };
  /** What knocking out the player in this seat is worth, as chips. */
  bountyChips: (seat: Seat) => Chips;
}

const STEPS = 24;
const MOST_PRESSURE = 12;
/** Standard deviations at the middles of the thirds of a normal distribution. */
const THIRDS = [-0.97, 0, 0.97];

/**
 * How many times as much an all-in against this opponent loses as it wins, in prize money. It is 1
 * where chips are all that count, and highest on the bubble against a bigger stack.
 */
export function pressureOn(
  prospects: Prospects | null,
  players: readonly { seat: Seat; stack: Chips }[],
  seat: Seat,
  against: Seat,
): number {
  if (!prospects || prospects.prizesCents.length < 2) return 1;
  const stackOf = (wanted: Seat): Chips => must(players.find((one) => one.seat === wanted)).stack;
  const [mine, theirs] = [stackOf(seat), stackOf(against)];
  const rest = players.flatMap((one) =>
    one.seat === seat || one.seat === against ? [] : one.stack,
  );
  const risk = Math.min(mine, theirs);
  const after = (won: Chips): number => worth(mine + won, [theirs - won, ...rest], prospects);
  const now = after(0);
  const [gain, loss] = [after(risk) - now, now - after(-risk)];
  return loss >= MOST_PRESSURE * gain ? MOST_PRESSURE : Math.max(1, loss / gain);
}

/** The opponent who has bet the most or, of equals, can take the most. */
export function mainOpponent(view: HandView, seat: Seat): Seat {
  const others = view.players.filter((one) => one.seat !== seat && one.status !== 'folded');
  const raised = others.some(({ bet }) => bet > view.stakes.big);
  const byThreat = others.toSorted(
    (a, b) => (raised ? b.bet - a.bet : 0) || b.stack + b.bet - a.stack - a.bet,
  );
  return must(byThreat[0]).seat;
}

/**
 * A stack's prize money by the Independent Chip Model, for a field of any size. The model is a race
 * in which each player finishes after an exponential time, at a rate of their chips, so this averages
 * over the bot's own time. Players at other tables count as equal stacks. `icmEquities` is exact,
 * and far too slow to ask in a hand.
 */
export function worth(
  stack: Chips,
  others: Chips[],
  { prizesCents, elsewhere }: Prospects,
): number {
  const prizeBehind = (ahead: number): number => prizesCents[ahead] ?? 0;
  if (stack === 0) return prizeBehind(others.length + elsewhere.players);

  let total = 0;
  for (let step = 0; step < STEPS; step++) {
    // The steps crowd towards the late finishes, which decide a bubble.
    const at = (step + 0.5) / STEPS;
    const time = (-2 * Math.log(at)) / stack;
    const beats = (chips: Chips): number => 1 - Math.exp(-time * chips);
    const chances = [1];
    for (const chips of others) {
      const chance = beats(chips);
      chances.push(0);
      for (let ahead = chances.length - 1; ahead >= 0; ahead--) {
        chances[ahead] =
          (chances[ahead] as number) * (1 - chance) +
          (ahead > 0 ? (chances[ahead - 1] as number) * chance : 0);
      }
    }
    const far = elsewhere.players > 0 ? beats(elsewhere.chips / elsewhere.players) : 0;
    const spread = Math.sqrt(elsewhere.players * far * (1 - far));
    for (const deviations of THIRDS) {
      const mean = elsewhere.players * far + deviations * spread;
      const farAhead = Math.max(0, Math.min(elsewhere.players, mean));
      const [whole, part] = [Math.floor(farAhead), farAhead % 1];
      chances.forEach((chance, ahead) => {
        const prize =
          (1 - part) * prizeBehind(whole + ahead) + part * prizeBehind(whole + ahead + 1);
        total += 2 * at * chance * prize;
      });
    }
  }
  return total / STEPS / THIRDS.length;
}
