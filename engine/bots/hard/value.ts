/** What a move is expected to win, in chips, beside folding. It looks one reply ahead. */

import type { Chips } from '../../units';
import type { Spot } from '../spot';
import type { Forecast, Range } from './range';
import { situationOf, type Betting, type Bettor } from './situations';

export interface Opponent {
  player: Bettor;
  range: Range;
  bountyChips: Chips;
}

export interface Table {
  spot: Spot;
  betting: Betting;
  /** The deepest first. */
  opponents: Opponent[];
  /** From `pressureOn`. */
  pressure: number;
}

/** In the betting to come, a strong hand wins more than its share and a weak one less. */
const STRENGTH_EDGE = 0.4;
const IN_POSITION = 0.04;
const OUT_OF_POSITION = -0.08;
/** Whoever called the last bet will mostly face another, and whoever made it can bet again. */
const CALLING = -0.1;
const RAISING = 0.1;

/** `to` is the bot's total on the street: the present bet for a check or a call, and else a raise. */
export function valueOf(table: Table, to: Chips): number {
  const { spot, betting, opponents } = table;
  const raises = to > betting.highBet;
  const after: Betting = {
    ...betting,
    highBet: Math.max(to, betting.highBet),
    pot: betting.pot + to - spot.bet,
    raises: betting.raises + (raises ? 1 : 0),
    lastRaiser: raises ? spot.legal.seat : betting.lastRaiser,
  };
  const forecasts = opponents.map((opponent) => forecastOf(table, after, opponent, to));
  const unraised = forecasts.reduce((chance, { raise }) => chance * (1 - raise), 1);
  const value = unraised * valueUnraised(table, forecasts, to);
  return value + (unraised < 1 ? (1 - unraised) * valueRaised(table, forecasts, to) : 0);
}

function forecastOf(
  table: Table,
  after: Betting,
  { player, range }: Opponent,
  to: Chips,
): Forecast {
  if (player.stack === 0 || (player.acted && player.bet >= after.highBet)) {
    return { call: 1, raise: 0, equityIfCalled: range.equity(), equityIfRaised: 0 };
  }
  const forecast = range.forecast(situationOf(after, player), after.dealt);
  if (to < Math.min(table.spot.effective, player.bet + player.stack)) return forecast;
  // There is nothing left to raise with, or to raise for.
  const { call, raise, equityIfCalled, equityIfRaised } = forecast;
  const equity = (call * equityIfCalled + raise * equityIfRaised) / (call + raise);
  return { call: Math.min(1, call + raise), raise: 0, equityIfCalled: equity, equityIfRaised: 0 };
}

/** The chips in the middle and in front of the opponents, as far as `to` can win them. */
function deadChips({ betting, spot }: Table, to: Chips): Chips {
  return betting.players.reduce(
    (pot, { bet }) => pot - Math.max(0, bet - to),
    betting.pot - spot.bet,
  );
}

function valueUnraised(table: Table, forecasts: Forecast[], to: Chips): number {
  const { spot, opponents } = table;
  let allFold = 1;
  let [callers, against, logEquity, added, matched, bounties] = [0, 0, 0, 0, 0, 0];
  opponents.forEach(({ player, bountyChips }, index) => {
    const { call, raise, equityIfCalled } = forecasts[index] as Forecast;
    const chance = Math.min(1, call / Math.max(1e-6, 1 - raise));
    const total = Math.min(to, player.bet + player.stack);
    const equity = Math.max(0.005, equityIfCalled);
    callers += chance;
    against += chance * (1 / equity - 1);
    logEquity += chance * Math.log(equity);
    added += chance * Math.max(0, total - player.bet);
    matched += allFold * chance * Math.max(total, spot.bet);
    if (player.bet + player.stack <= to) bounties += chance * bountyChips;
    allFold *= 1 - chance;
  });
  const dead = deadChips(table, to);
  const called = 1 - allFold;
  if (called < 1e-6) return dead + spot.bet;

  // Against several hands the odds add while all the board is to come, and the chances multiply once it is out.
  const settled = table.betting.dealt / 5;
  const equity = (1 - settled) / (1 + against / called) + settled * Math.exp(logEquity / called);
  const showdown = valueOfPot(table, {
    equity,
    strength: 1 / (1 + against / callers),
    mine: matched / called,
    theirs: dead + added / called,
    bounties: bounties / called,
    initiative: to > table.betting.highBet ? RAISING : table.betting.raises > 0 ? CALLING : 0,
  });
  return allFold * (dead + spot.bet) + called * showdown;
}

/** The better of giving up and calling the raise. */
function valueRaised(table: Table, forecasts: Forecast[], to: Chips): number {
  const { spot, opponents } = table;
  let [all, value] = [0, 0];
  opponents.forEach(({ player, bountyChips }, index) => {
    const { raise, equityIfRaised: equity } = forecasts[index] as Forecast;
    if (raise === 0) return;
    const depth = Math.min(spot.effective, player.bet + player.stack);
    const wanted = to + 0.75 * (deadChips(table, to) + 2 * to - player.bet);
    const mine = wanted > 0.6 * depth ? depth : wanted;
    const calling = valueOfPot(table, {
      equity,
      strength: equity,
      mine,
      theirs: deadChips(table, mine) + mine - player.bet,
      bounties: mine >= player.bet + player.stack ? bountyChips : 0,
      initiative: CALLING,
    });
    all += raise;
    value += raise * Math.max(calling, -cost(table, to - spot.bet));
  });
  return value / all;
}

interface Pot {
  equity: number;
  /** The equity against one of the opponents. */
  strength: number;
  /** The bot's total on the street. */
  mine: Chips;
  /** All the rest of the pot. */
  theirs: Chips;
  bounties: Chips;
  initiative: number;
}

function valueOfPot(table: Table, pot: Pot): number {
  const { equity, strength, mine, theirs, bounties } = pot;
  const { spot, betting } = table;
  const behind = Math.max(0, spot.effective - mine) / (mine + theirs);
  const toCome = betting.dealt === 5 ? 0 : Math.min(1, behind) * (betting.dealt === 4 ? 0.7 : 1);
  const position = pot.initiative + (spot.inPosition ? IN_POSITION : OUT_OF_POSITION);
  const share = equity * (1 + toCome * (STRENGTH_EDGE * (strength - 0.5) + position));
  return share * (theirs + spot.bet + bounties) - (1 - share) * cost(table, mine - spot.bet);
}

/** Losing chips costs more than their number, the more so the nearer it comes to all of them. */
function cost({ spot, pressure }: Table, chips: Chips): number {
  const atRisk = Math.min(1, chips / Math.max(1, spot.effective - spot.bet));
  return chips * (1 + (pressure - 1) * (0.25 + 0.75 * atRisk));
}
