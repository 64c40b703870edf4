/** A sample of the hold'em hands that an opponent may have, and how the bot's own does against each. */

import { CARDS, codeOf, type Card, type HoleCards } from '../../cards/card';
import type { Random } from '../../cards/random';
import { strengthOfCodes } from '../../cards/ranking';
import { must } from '../../invariant';
import { count } from '../masks';
import { topShare } from '../starting-hands';

export interface Candidate {
  first: number;
  second: number;
  /** How much of all hands it stands for. */
  weight: number;
  /** The bot's share of the pot against it, over a few boards. */
  equity: number;
  /** Its place in the sample. */
  index: number;
}

const SAMPLE_SIZE = 220;
const BOARDS_EACH = 2;
/** Above 1, strong hands are drawn more often and weigh less, so that a tight range has enough. */
const CROWDING = 1.6;
/** Where a draw stands among made hands, as a share from the top, by its ranks or flush to come. */
const DRAW_STANDING = [1, 0.5, 0.3];

/** Every two cards, the best first. */
const STARTING_HANDS = CARDS.flatMap((first, at) =>
  CARDS.slice(0, at).map((second) => ({
    first: codeOf(first),
    second: codeOf(second),
    top: topShare([first, second]),
  })),
).sort((a, b) => a.top - b.top);

/** For each set of ranks, how many more ranks would each make a straight of it. */
const STRAIGHT_RANKS = Uint8Array.from({ length: 1 << 13 }, (_, ranks) => {
  const run = (ranks << 1) | (ranks >> 12);
  let completing = 0;
  for (let low = 0; low <= 9; low++) {
    const missing = (0b11111 << low) & ~run;
    if (count(missing) === 1) completing |= missing;
  }
  return count(completing);
});

export class Sample {
  /** The best starting hand first. */
  readonly candidates: Candidate[] = [];
  private readonly board: number[];
  private readonly orders = new Map<number, Candidate[]>();
  private state: number;

  constructor(hole: HoleCards, board: readonly Card[], random: Random) {
    // Thousands of draws from the room's cryptographic generator would take too long.
    this.state = 1 + random.below(2 ** 30);
    this.board = board.map(codeOf);
    const own = hole.map(codeOf);
    const taken = new Uint8Array(CARDS.length);
    for (const code of [...own, ...this.board]) taken[code] = 1;
    const mine = [...own, ...this.board, 0, 0, 0, 0, 0].slice(0, 7);
    const theirs = mine.slice();

    for (let drawn = 0; drawn < SAMPLE_SIZE; drawn++) {
      const at = (drawn + this.roll()) / SAMPLE_SIZE;
      const crowded = at ** CROWDING;
      const { first, second } = must(STARTING_HANDS[Math.floor(crowded * STARTING_HANDS.length)]);
      if (taken[first] || taken[second]) continue;
      theirs[0] = first;
      theirs[1] = second;
      taken[first] = taken[second] = 1;
      const equity = this.showDown(mine, theirs, taken);
      taken[first] = taken[second] = 0;
      const index = this.candidates.length;
      this.candidates.push({ first, second, weight: crowded / at, equity, index });
    }
  }

  /** The candidates as their holder would rank them with this many cards on the board, best first. */
  ranked(dealt: number): Candidate[] {
    if (dealt === 0) return this.candidates;
    const order = this.orders.get(dealt) ?? this.rank(this.board.slice(0, dealt));
    this.orders.set(dealt, order);
    return order;
  }

  private rank(board: number[]): Candidate[] {
    const cards = [0, 0, ...board];
    const made = this.sorted(({ first, second }) => {
      cards[0] = first;
      cards[1] = second;
      return 10_000 - strengthOfCodes(cards);
    });
    if (board.length === 5) return made;

    const total = made.reduce((sum, { weight }) => sum + weight, 0);
    const standings: number[] = [];
    let above = 0;
    for (const candidate of made) {
      above += candidate.weight / total;
      const draw = DRAW_STANDING[drawOf(candidate, board)] ?? 1;
      standings[candidate.index] = Math.min(above, draw + above / 100);
    }
    return this.sorted(({ index }) => Math.round(100_000 * (standings[index] ?? 1)));
  }

  /** By a whole number, lowest first. Sorting typed numbers is many times as fast as comparing. */
  private sorted(keyOf: (candidate: Candidate) => number): Candidate[] {
    const keys = new Uint32Array(this.candidates.length);
    for (const each of this.candidates) keys[each.index] = keyOf(each) * 256 + each.index;
    const order: Candidate[] = [];
    for (const key of keys.sort()) order.push(this.candidates[key & 255] as Candidate);
    return order;
  }

  private showDown(mine: number[], theirs: number[], taken: Uint8Array): number {
    const from = 2 + this.board.length;
    const boards = from === 7 ? 1 : BOARDS_EACH;
    let won = 0;
    for (let board = 0; board < boards; board++) {
      for (let place = from; place < 7;) {
        const code = Math.floor(this.roll() * CARDS.length);
        if (taken[code]) continue;
        taken[code] = 1;
        mine[place] = theirs[place] = code;
        place++;
      }
      won += (1 + Math.sign(strengthOfCodes(mine) - strengthOfCodes(theirs))) / 2;
      for (let place = from; place < 7; place++) taken[mine[place] as number] = 0;
    }
    return won / boards;
  }

  /** Xorshift, above 0 and below 1. */
  private roll(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }
}

/** 2 for a flush draw or an open-ended straight draw, 1 for a gutshot, and else 0. */
function drawOf({ first, second }: Candidate, board: number[]): number {
  let ranks = 0;
  let [firstSuit, secondSuit] = (first & 3) === (second & 3) ? [2, 2] : [1, 1];
  for (const code of board) {
    ranks |= 1 << (code >> 2);
    if ((code & 3) === (first & 3)) firstSuit++;
    if ((code & 3) === (second & 3)) secondSuit++;
  }
  if (firstSuit === 4 || secondSuit === 4) return 2;
  const withHole = STRAIGHT_RANKS[ranks | (1 << (first >> 2)) | (1 << (second >> 2))] ?? 0;
  return Math.max(0, Math.min(2, withHole - (STRAIGHT_RANKS[ranks] ?? 0)));
}
