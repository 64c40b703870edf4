import type { Random } from '../../cards/random';
import type { Action } from '../../hand/hand';
import type { Chips } from '../../units';
import { checkOrCall, raiseTo } from '../moves';
import { LEANINGS, type BotStyle } from '../persona';
import type { Sight } from '../sight';
import type { Spot } from '../spot';
import { mainOpponent, pressureOn } from './prospects';
import { Range } from './range';
import { Sample } from './sample';
import { followBetting } from './situations';
import { valueOf, type Table } from './value';

/** As shares of the pot: what a style will give up in order to play its way. */
const STYLE_PRICE = 0.06;
/**
 * What a move must be expected to win for each chip that it risks. The best of several rough guesses
 * is too hopeful on average, and more so once much betting has gone into them.
 */
const MARGINS = {
  unraised: { call: 0.05, raise: 0.05 },
  raised: { call: 0.06, raise: 0.09 },
  afterTheFlop: { call: 0.16, raise: 0.18 },
};
/** As shares of the pot. */
const SMALL_BET = 0.4;
const LARGE_BET = 0.8;

/** Puts each opponent on a range, from what they have done before, and takes the move worth most. */
export function decideHoldem(spot: Spot, sight: Sight, style: BotStyle, random: Random): Action {
  const table = readTable(spot, sight, random);
  const { dealt, raises } = table.betting;
  const { looseness, aggression } = LEANINGS[style];
  const price = STYLE_PRICE * spot.pot;
  const matched = spot.bet + spot.legal.call;
  const margin = MARGINS[dealt > 0 ? 'afterTheFlop' : raises > 0 ? 'raised' : 'unraised'];

  let best = checkOrCall(spot);
  let most =
    valueOf(table, matched) -
    margin.call * spot.legal.call -
    (limps(spot, table) ? spot.bigBlind : 0);
  for (const wanted of spot.legal.raise ? sizes(spot, raises) : []) {
    const raise = raiseTo(spot, wanted);
    if (raise.type !== 'raise') continue;
    const to = Math.min(raise.to, spot.effective);
    const value =
      valueOf(table, to) -
      margin.raise * (to - matched) -
      margin.call * spot.legal.call +
      aggression * price;
    if (value > most) [best, most] = [raise, value];
  }
  const eagerness = looseness * price * (dealt === 0 ? 2 : 0.5);
  return spot.legal.call > 0 && most + eagerness < 0 ? { type: 'fold' } : best;
}

/** First in with a call, and not from the small blind. It invites everybody, which one reply ahead does not show. */
function limps(spot: Spot, { betting }: Table): boolean {
  return betting.dealt === 0 && betting.raises === 0 && spot.bet === 0 && spot.callers === 0;
}

function readTable(spot: Spot, sight: Sight, random: Random): Table {
  const { setup, events, prospects, view } = sight;
  const { seat } = spot.legal;
  const betting = followBetting(setup, events);
  const sample = new Sample(spot.cards, spot.board, random);
  const opponents = betting.players
    .filter((player) => player.seat !== seat && !player.folded)
    .sort((a, b) => b.stack + b.bet - a.stack - a.bet)
    .map((player) => {
      const range = new Range(sample, sight.readOf(player.seat));
      for (const choice of betting.choices) if (choice.seat === player.seat) range.narrow(choice);
      return { player, range, bountyChips: prospects?.bountyChips(player.seat) ?? 0 };
    });
  const pressure = prospects
    ? pressureOn(prospects, setup.players, seat, mainOpponent(view, seat))
    : 1;
  return { spot, betting, opponents, pressure };
}

/** The totals that are worth weighing. */
function sizes(spot: Spot, raises: number): Chips[] {
  const { highBet, effective, bigBlind, callers } = spot;
  const pot = spot.pot + spot.legal.call;
  const preFlop = spot.board.length === 0;
  const allIn = effective - highBet <= (preFlop ? 4.5 : 1.4) * pot ? [effective] : [];
  if (!preFlop) return [highBet + SMALL_BET * pot, highBet + LARGE_BET * pot, ...allIn];
  if (raises === 0) return [(2.25 + callers) * bigBlind, ...allIn];
  return [((raises === 1 ? 3.3 : 2.4) + callers) * highBet, ...allIn];
}
