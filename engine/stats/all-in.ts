import { CARDS, type Card, type HoleCards } from '../cards/card';
import { gameRulesOf } from '../cards/games';
import { judgeOf } from '../cards/judges';
import type { Random } from '../cards/random';
import type { HandEvent } from '../hand/events';
import { paidFrom } from '../hand/follow';
import type { HandSetup } from '../hand/hand';
import { must } from '../invariant';
import type { Seat } from '../units';

const FULL_BOARD = 5;
/** Boards for an all-in before the flop, by hole cards. The error has no bias, so it evens out. */
const SAMPLED_BOARDS = { 2: 2000, 4: 300 };

export interface AllInOptions {
  random: Random;
  /** Cards that cannot come, besides those that were turned up. */
  dead?: readonly Card[];
  sampledBoards?: number;
}

/**
 * What each player would win on average, in a hand whose cards were turned up with some of the board
 * to come. Null for any other hand. It is exact from the flop on, and uses only what everybody saw.
 */
export function expectedWinnings(
  setup: HandSetup,
  events: readonly HandEvent[],
  options: AllInOptions,
): Map<Seat, number> | null {
  const runOut = runOutOf(events);
  if (!runOut) return null;
  const { board, shown, pots } = runOut;
  const judge = judgeOf(setup);
  const { hiLo, holeCards } = gameRulesOf(setup);
  const hands = [...shown].map(([seat, hole]) => ({ seat, hole, high: 0, low: 0, won: 0 }));
  const contests = pots.map(({ chips, contenders }) => ({
    chips,
    among: hands.filter(({ seat }) => contenders.includes(seat)),
  }));

  function share(chips: number, among: typeof hands, half: 'high' | 'low'): boolean {
    let [best, ways] = [0, 0];
    for (const hand of among) {
      if (hand[half] > best) [best, ways] = [hand[half], 0];
      if (hand[half] === best) ways++;
    }
    if (best > 0) for (const hand of among) if (hand[half] === best) hand.won += chips / ways;
    return best > 0;
  }

  const gone = new Set([...board, ...[...shown.values()].flat(), ...(options.dead ?? [])]);
  const stub = CARDS.filter((card) => !gone.has(card));
  const samples = options.sampledBoards ?? SAMPLED_BOARDS[holeCards];
  let boards = 0;
  for (const laid of boardsFrom(board, stub, samples, options.random)) {
    for (const hand of hands) {
      hand.high = judge.high(hand.hole, laid);
      hand.low = judge.low(hand.hole, laid);
    }
    for (const { chips, among } of contests) {
      share(hiLo && share(chips / 2, among, 'low') ? chips / 2 : chips, among, 'high');
    }
    boards++;
  }
  return new Map(hands.map(({ seat, won }) => [seat, won / boards]));
}

/** Before a run-out, the hands are turned up. In any other hand no board card follows a show. */
function runOutOf(events: readonly HandEvent[]) {
  const firstShow = events.findIndex(({ type }) => type === 'shown');
  if (firstShow < 0 || events.findLastIndex(({ type }) => type === 'board') < firstShow)
    return null;
  const board = events.slice(0, firstShow).flatMap((e) => (e.type === 'board' ? e.cards : []));
  const { awards } = must(events.find((event) => event.type === 'awarded'));
  const shown = new Map<Seat, HoleCards>();
  for (const event of events) if (event.type === 'shown') shown.set(event.seat, event.cards);
  const pots = awards.map((award) => ({
    contenders: award.contenders,
    chips: paidFrom(award).reduce((sum, { chips }) => sum + chips, 0),
  }));
  // One who folded may show afterwards, which nobody knew when the chips went in.
  for (const seat of shown.keys()) {
    if (!pots.some(({ contenders }) => contenders.includes(seat))) shown.delete(seat);
  }
  const allKnown = pots.every(({ contenders }) => contenders.every((seat) => shown.has(seat)));
  return allKnown ? { board, shown, pots } : null;
}

/** Each is the same array, dealt again. */
function* boardsFrom(board: Card[], stub: Card[], samples: number, random: Random) {
  const laid = [...board];
  if (board.length === 0) {
    for (let sample = 0; sample < samples; sample++) {
      for (let place = 0; place < FULL_BOARD; place++) {
        const other = place + random.below(stub.length - place);
        laid[place] = stub[other] as Card;
        stub[other] = stub[place] as Card;
        stub[place] = laid[place] as Card;
      }
      yield laid;
    }
    return;
  }
  for (const [at, river] of stub.entries()) {
    for (const turn of board.length === 3 ? stub.slice(0, at) : board.slice(3)) {
      laid[3] = turn;
      laid[4] = river;
      yield laid;
    }
  }
}
