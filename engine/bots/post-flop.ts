import type { Random } from '../cards/random';
import type { Action } from '../hand/hand';
import type { Holding } from './holding';
import { checkOrCall, checkOrFold, raiseTo, roll } from './moves';
import { potOdds, type Spot } from './spot';

/** Fractions of the pot. Bluffs and value bets share them, so a size tells nothing. */
const BET_SIZES = [0.4, 0.5, 0.66, 0.75];
const STRONG_DRAW_OUTS = 8;

export function afterTheFlop(spot: Spot, random: Random): Action {
  const holding = spot.sense.readHolding(spot.cards, spot.board);
  const blurred = Math.min(1, holding.strength + 0.08 * (roll(random) - 0.5));
  const strength = Math.max(0, blurred) ** (0.75 + 0.25 * spot.opponents);
  const play = spot.legal.call === 0 ? checkedTo : facingBet;
  return play(spot, { strength, outs: holding.outs }, random);
}

function checkedTo(spot: Spot, holding: Holding, random: Random): Action {
  if (roll(random) >= bettingChance(spot, holding)) return checkOrCall(spot);
  return raiseTo(spot, spot.pot * (BET_SIZES[random.below(BET_SIZES.length)] ?? 0.5));
}

function bettingChance(spot: Spot, { strength, outs }: Holding): number {
  const river = spot.board.length === 5;
  if (strength >= 0.62) return river && spot.inPosition ? 1 : 0.8;
  if (outs >= STRONG_DRAW_OUTS) return 0.55;
  // A middling hand wants a cheap showdown, and only one that cannot win there bluffs.
  if (strength >= 0.28) return river ? 0.05 : spot.inPosition ? 0.35 : 0.15;
  return (spot.inPosition ? 0.38 : 0.2) / spot.opponents ** 1.5;
}

function facingBet(spot: Spot, { strength, outs }: Holding, random: Random): Action {
  const odds = potOdds(spot);
  const raised = spot.bet > 0;
  const toCome = 5 - spot.board.length;
  const lastCall = spot.bet + spot.legal.call >= spot.effective;
  const raise = (): Action => raiseTo(spot, spot.highBet + 0.55 * (spot.pot + spot.legal.call));

  const chance = roll(random);
  if (strength >= (raised ? 0.92 : 0.83) && chance < (toCome === 0 ? 0.85 : 0.55)) return raise();
  const bluffing = outs >= STRONG_DRAW_OUTS ? 0.12 : spot.opponents === 1 ? 0.03 : 0;
  if (!raised && spot.legal.raise && odds < 0.31 && chance < bluffing) return raise();

  // The larger the bet and the later the street, the stronger the hands that make it.
  const deep = Math.min(1.5, spot.legal.call / spot.bigBlind / 25);
  const respect = 0.45 + 3 * odds + deep + (raised ? 1.4 : 0) + 0.2 * (2 - toCome);
  const ahead = strength ** (respect / spot.sense.doubt);
  // A draw that is all-in sees every card, and one that is not may be paid more when it hits.
  const improves = outs * 0.021 * (lastCall ? toCome : 1.35);
  return ahead + (1 - ahead) * improves >= odds ? checkOrCall(spot) : checkOrFold(spot);
}
