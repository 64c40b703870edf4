/** What the hard bot remembers of a player. It is made from events, which hold no hidden card. */

import type { Card } from '../../cards/card';
import { gameOf } from '../../cards/games';
import type { HandEvent } from '../../hand/events';
import type { HandSetup } from '../../hand/hand';
import type { Seat } from '../../units';
import { readHolding } from '../holding';
import { topShare } from '../starting-hands';
import {
  followBetting,
  REPLIES,
  SITUATIONS,
  type Choice,
  type Family,
  type Frequencies,
  type Situation,
} from './situations';

export interface Read {
  seen: Partial<Record<Situation, Frequencies>>;
  /** What the player did in each family, beside what a stranger would have done. */
  families: Partial<Record<Family, { seen: Frequencies; usual: Frequencies }>>;
  /** Bets and raises whose cards were later turned up, and those of them made with nothing. */
  shownRaises: number;
  shownBluffs: number;
}

/** Each sighting fades the earlier ones by this much, so that a change of gear is noticed. */
const FADE = 0.985;
/** How many sightings a first guess is worth. */
const FAMILY_GUESS = 1.5;
const SITUATION_GUESS = 6;
const BLUFF_GUESS = 5;
/** The share of bluffs among the raises of a stranger, and of one who never looks at their cards. */
const USUAL_BLUFFS = 0.08;
const BLIND_BLUFFS = 0.5;

export function emptyRead(): Read {
  return { seen: {}, families: {}, shownRaises: 0, shownBluffs: 0 };
}

const none = (): Frequencies => ({ fold: 0, call: 0, raise: 0, overbet: 0 });

/** Adds a finished hand to the read of each player in it. */
export function noteHand(
  setup: HandSetup,
  events: readonly HandEvent[],
  readOf: (seat: Seat) => Read,
): void {
  const { choices } = followBetting(setup, events);
  for (const choice of choices) noteChoice(readOf(choice.seat), choice);
  if (gameOf(setup) !== 'holdem') return;

  const board: Card[] = events.flatMap((event) => (event.type === 'board' ? event.cards : []));
  for (const event of events) {
    if (event.type !== 'shown') continue;
    const read = readOf(event.seat);
    for (const { seat, situation, reply, dealt } of choices) {
      if (seat !== event.seat || reply === 'fold' || reply === 'call') continue;
      // Anybody opens with weak hands.
      if (SITUATIONS[situation].family === 'entering' && reply === 'raise') continue;
      const holding = dealt > 0 ? readHolding(event.cards, board.slice(0, dealt)) : null;
      const bluff = holding
        ? holding.strength < 0.31 && holding.outs < 8
        : topShare(event.cards) > 0.5;
      read.shownRaises = read.shownRaises * FADE + 1;
      read.shownBluffs = read.shownBluffs * FADE + (bluff ? 1 : 0);
    }
  }
}

function noteChoice(read: Read, { situation, reply }: Choice): void {
  const { family, usual } = SITUATIONS[situation];
  const seen = (read.seen[situation] ??= none());
  const wider = (read.families[family] ??= { seen: none(), usual: none() });
  for (const each of REPLIES) {
    const hit = each === reply ? 1 : 0;
    seen[each] = seen[each] * FADE + hit;
    wider.seen[each] = wider.seen[each] * FADE + hit;
    wider.usual[each] = wider.usual[each] * FADE + usual[each];
  }
}

/** How often the player is expected to make each reply. They add up to 1. */
export function frequenciesIn(read: Read | undefined, situation: Situation): Frequencies {
  const { family, usual } = SITUATIONS[situation];
  const wider = read?.families[family];
  if (!wider) return usual;
  const guess = shares((reply) => {
    // A rare reply has a light guess, or one who always overbets would be believed for too long.
    const weight = reply === 'overbet' ? FAMILY_GUESS / 10 : FAMILY_GUESS;
    return (usual[reply] * (wider.seen[reply] + weight)) / (wider.usual[reply] + weight);
  });
  const seen = read.seen[situation];
  return seen ? shares((reply) => seen[reply] + SITUATION_GUESS * guess[reply]) : guess;
}

function shares(weightOf: (reply: keyof Frequencies) => number): Frequencies {
  const [fold, call, raise] = [weightOf('fold'), weightOf('call'), weightOf('raise')];
  const overbet = weightOf('overbet');
  const all = fold + call + raise + overbet;
  return { fold: fold / all, call: call / all, raise: raise / all, overbet: overbet / all };
}

/** From 0 for a player whose moves follow their cards, to 1 for one whose moves say nothing. */
export function wildnessOf(read: Read | undefined): number {
  const bluffs = (read?.shownBluffs ?? 0) + BLUFF_GUESS * USUAL_BLUFFS;
  return Math.min(1, bluffs / ((read?.shownRaises ?? 0) + BLUFF_GUESS) / BLIND_BLUFFS);
}
