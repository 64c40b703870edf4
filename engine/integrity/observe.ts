/** What one finished hand, with every card known, says of how its members play against each other. */

import type { Card } from '../cards/card';
import type { Random } from '../cards/random';
import { seededRandom } from '../cards/seeded-random';
import type { Move } from '../hand/events';
import { followHand, openingView } from '../hand/follow';
import type { HandView } from '../hand/view';
import type { FinishedHand, HandRecord } from '../history/record';
import { must } from '../invariant';
import { sumOf } from '../prizes/apportion';
import type { Chips, Seat } from '../units';
import { chipsPassed, netResults } from '../history/chips-passed';
import { standingOf } from './strength';
import type { BetChance, Gift, PairTally, Tally } from './tally';
import type { SignalKind } from './terms';

/** The share of holdings that a strong one is ahead of: about the best tenth, or top pair. */
const STRONG = { pre: 0.9, post: 0.85 };
const WEAK = 0.5;
/** A large loss is this many big blinds, or half of a stack that was not already short. */
const LARGE_BLINDS = 15;
const SHORT_BLINDS = 12;

export interface Observation extends PairTally {
  /** The signals for which this hand would be evidence. */
  telling: SignalKind[];
}

interface Decision {
  seat: Seat;
  move: Move;
  chips: Chips;
  stage: 'pre' | 'post';
  board: readonly Card[];
  pot: 'alone' | 'multi';
  /** What the player had behind, just before it. */
  stack: Chips;
  /** Those at whom the player could have bet or raised. */
  targets: Seat[];
}

type StandingAt = (seat: Seat, board: readonly Card[]) => number;

/** One for each member and each member opposite. House bots are left out. */
export function observeHand({ record, holeCards }: FinishedHand): Observation[] {
  const members = record.players.flatMap((player, index) =>
    player.bot ? [] : { ...player, index },
  );
  if (members.length < 2) return [];
  const decisions = decisionsOf(record);
  const standingAt = standingsIn({ record, holeCards });
  const nets = netResults(record);

  return members.flatMap((player) => {
    const own = decisions.filter(({ seat }) => seat === player.seat);
    const { stack } = must(record.setup.players[player.index]);
    const { big } = record.setup.stakes;
    const large = stack < SHORT_BLINDS * big ? Infinity : Math.min(LARGE_BLINDS * big, stack / 2);
    return members
      .filter((other) => other !== player)
      .map((other) => {
        const tally = chancesAgainst(own, other.seat, standingAt);
        const telling: SignalKind[] = [];
        if (Object.keys(tally).some((count) => /strong.*passed/.test(count)))
          telling.push('soft-play');
        const lost = chipsPassed(nets, player.index, other.index);
        const gift = lost >= large && giftOf(own, other.seat, standingAt);
        if (gift) {
          tally[gift] = 1;
          telling.push('dumping');
        }
        return { playerId: player.playerId, otherId: other.playerId, tally, telling };
      });
  });
}

function decisionsOf({ setup, events }: HandRecord): Decision[] {
  const decisions: Decision[] = [];
  let view = openingView(setup);
  for (const event of events) {
    if (event.type === 'acted') decisions.push(decisionAt(view, event));
    view = followHand(view, event);
  }
  return decisions;
}

/** Seeded by the hand, so that counting it again gives the same. */
function standingsIn({ record, holeCards }: FinishedHand): StandingAt {
  let random: Random | undefined;
  const known = new Map<string, number>();
  return (seat, board) => {
    const key = `${seat} ${board.length}`;
    const hole = must(holeCards[record.players.findIndex((player) => player.seat === seat)]);
    const standing =
      known.get(key) ??
      standingOf(record.setup, hole, board, (random ??= seededRandom(record.number)));
    known.set(key, standing);
    return standing;
  };
}

/**
 * Each stage of the hand counts once while the two are alone in the pot, and once while others are
 * in it too. If the player came to hold a strong hand, what they did from then on is what counts.
 */
function chancesAgainst(own: Decision[], other: Seat, standingAt: StandingAt): Tally {
  const tally: Tally = { shared: 1 };
  const open = own.filter(({ targets }) => targets.includes(other));
  if (open.length === 0) return tally;
  for (const stage of ['pre', 'post'] as const) {
    for (const pot of ['alone', 'multi'] as const) {
      const taken = open.filter((each) => each.stage === stage && each.pot === pot);
      if (taken.length === 0) continue;
      const from = taken.findIndex(({ seat, board }) => standingAt(seat, board) >= STRONG[stage]);
      const chance: BetChance = `${stage}-${from < 0 ? 'other' : 'strong'}-${pot}`;
      tally[chance] = 1;
      const bet = taken
        .slice(Math.max(from, 0))
        .some(({ move }) => move === 'bet' || move === 'raise');
      if (!bet) tally[`${chance}-passed`] = 1;
    }
  }
  return tally;
}

/** A target is in the pot by choice, or is all who is left, and both have chips beyond a call. */
function decisionAt(
  { players, board }: HandView,
  { seat, move, chips }: Pick<Decision, 'seat' | 'move' | 'chips'>,
): Decision {
  const live = players.filter(({ status }) => status !== 'folded');
  const [stage, pot] = [
    board.length === 0 ? 'pre' : 'post',
    live.length === 2 ? 'alone' : 'multi',
  ] as const;
  const { bet, stack } = must(live.find((player) => player.seat === seat));
  const toMatch = Math.max(...live.map((player) => player.bet));
  const targets = live
    .filter((other) => stage === 'post' || pot === 'alone' || other.lastMove !== null)
    .filter((other) => other.stack > 0 && Math.min(bet + stack, other.bet + other.stack) > toMatch)
    .map((other) => other.seat);
  return { seat, move, chips, stage, board, pot, stack, targets };
}

/** The player folded a strong hand that was ahead, or with most of their stack in; or paid with a weak one. */
function giftOf(own: Decision[], other: Seat, standingAt: StandingAt): Gift | null {
  const last = own.at(-1);
  if (!last) return null;
  const chipsOf = (decisions: Decision[]): Chips => sumOf(decisions.map(({ chips }) => chips));
  if (last.move === 'fold') {
    const standing = standingAt(last.seat, last.board);
    const wasAhead = standing >= STRONG[last.stage] && standing > standingAt(other, last.board);
    if (wasAhead || last.stack <= chipsOf(own)) return 'gift-fold';
  }
  const weak = own.filter(({ seat, board, chips }) => chips > 0 && standingAt(seat, board) < WEAK);
  if (chipsOf(weak) <= chipsOf(own) / 2) return null;
  const early = weak.filter(({ stage }) => stage === 'pre');
  return chipsOf(early) > chipsOf(weak) / 2 ? 'gift-pre' : 'gift-post';
}
