import type { Random } from '../cards/random';
import type { Action } from '../hand/hand';
import type { CardSense } from './card-sense';
import { allIn, checkOrCall, checkOrFold, raiseTo, roll } from './moves';
import { potOdds, type Spot } from './spot';

/** With no more big blinds than this, a first raise is all-in. */
const PUSH_OR_FOLD = 12;
/** With no more than this, so is a re-raise. */
const RESHOVE = 22;
/** The share of hands to open, by the number of players still to act. */
const OPENING = [0.3, 0.6, 0.44, 0.31, 0.24, 0.2, 0.17, 0.15];
const EARLIEST_OPENING = 0.13;

export function beforeTheFlop(spot: Spot, random: Random): Action {
  // Blurred by a fifth either way, so that no range has an edge that can be learned.
  const hand = spot.sense.topShare(spot.cards) * (0.8 + 0.4 * roll(random));
  const raised = spot.highBet > spot.bigBlind;
  return raised || !spot.legal.raise ? facingRaise(spot, hand, random) : open(spot, hand, random);
}

function open(spot: Spot, hand: number, random: Random): Action {
  const blinds = spot.effective / spot.bigBlind;
  const range = (OPENING[spot.waiting] ?? EARLIEST_OPENING) / (1 + spot.callers);
  if (blinds <= PUSH_OR_FOLD) {
    const pushing = range * Math.max(0.85, 7 / blinds);
    return hand <= pushing ? allIn(spot) : checkOrFold(spot);
  }
  if (hand <= range) {
    const size = (blinds > 40 ? 2.5 : 2) + 0.5 * random.below(2) + spot.callers;
    return raiseTo(spot, size * spot.bigBlind);
  }
  const cheapFlop = spot.callers > 0 || spot.bet > 0;
  return cheapFlop && hand <= range + 0.2 ? checkOrCall(spot) : checkOrFold(spot);
}

function facingRaise(spot: Spot, hand: number, random: Random): Action {
  const theirs = raiserRange(spot);
  const blinds = spot.effective / spot.bigBlind;
  const reraise = (): Action =>
    blinds <= RESHOVE ? allIn(spot) : raiseTo(spot, spot.highBet * (3 + spot.callers));

  if (hand <= Math.max(0.012, theirs * (blinds <= RESHOVE ? 0.35 : 0.2))) return reraise();

  const showdown = !spot.legal.raise || spot.bet + spot.legal.call >= 0.35 * spot.effective;
  if (showdown) {
    const margin = 0.02 + 0.012 * spot.waiting + 0.04 * spot.callers;
    const pays = equityAgainst(hand, theirs, spot.sense) >= potOdds(spot) + margin;
    return pays ? allIn(spot) : checkOrFold(spot);
  }

  const firstRaise = spot.highBet <= 4 * spot.bigBlind;
  if (firstRaise && blinds > 30 && hand <= 0.35 && roll(random) < 0.06) return reraise();
  const price = (spot.sense.doubt * (0.4 / potOdds(spot)) ** 2) / (1 + 0.5 * spot.callers);
  const position = spot.waiting === 0 ? 1.1 : spot.inPosition ? 0.7 : 0.45;
  return hand <= Math.min(0.7, theirs * price * position) ? checkOrCall(spot) : checkOrFold(spot);
}

/** The share of hands that a player would put in this much with: more from a short table. */
function raiserRange(spot: Spot): number {
  const size = Math.min(spot.highBet, spot.effective) / spot.bigBlind;
  // Somebody who keeps moving all-in must not be given the respect due to a re-raise.
  const shove = spot.highBet >= spot.effective && spot.bet <= 4 * spot.bigBlind;
  const allInRange = Math.max(0.08, 0.75 / size ** 0.55);
  const full = Math.min(0.24, shove ? allInRange : 0.62 / size ** 0.85);
  return Math.min(1, full * Math.max(1, 2.6 - 0.3 * spot.dealtIn));
}

/** A hand halfway down the opponent's range is a coin flip, and any two cards win over a quarter. */
function equityAgainst(hand: number, range: number, { edge }: CardSense): number {
  return Math.max(0.27, Math.min(0.85, 0.5 - edge * Math.log((2 * hand) / range)));
}
