/** A simulated club: honest members with habits of their own, and a few pairs who cheat. */

import { decide } from '../../engine/bots/decide';
import type { Random } from '../../engine/cards/random';
import { totalPot } from '../../engine/hand/follow';
import type { Action, LegalActions } from '../../engine/hand/hand';
import type { HandView } from '../../engine/hand/view';
import type { SignalKind } from '../../engine/integrity/terms';
import { must } from '../../engine/invariant';
import type { Seat } from '../../engine/units';

export interface Habits {
  /** How often they pass up a bet that the house bot would make. */
  timid: number;
  /** How often they call where it would fold. */
  sticky: number;
  /** How often they raise whatever they hold. */
  wild: number;
  attendance: number;
}

export type Cheat =
  /** `keeps` is how often they keep to it, and `aloneOnly` that they do so only heads-up. */
  | { kind: 'soft-play'; partner: string; keeps: number; aloneOnly: boolean }
  /** `takes` is the share of the partner's raises that they use to hand over chips. */
  | { kind: 'dumping'; partner: string; takes: number; byFolding: boolean };

export interface ClubMember {
  id: string;
  habits: Habits;
  cheat?: Cheat;
  /** Partners come on the same nights. */
  comesWith?: string;
}

export interface PlantedPair {
  kind: SignalKind;
  ids: [string, string];
}

export function chance(random: Random, share: number): boolean {
  return random.below(10_000) < share * 10_000;
}

export function makeClub(
  size: number,
  pairsOfEach: number,
  random: Random,
): { members: ClubMember[]; planted: PlantedPair[] } {
  const between = (low: number, high: number): number =>
    low + ((high - low) * random.below(1001)) / 1000;
  const members = Array.from({ length: size }, (_, index): ClubMember => {
    const habits = {
      timid: between(0, 0.4),
      sticky: between(0, 1) ** 2 * 0.25,
      wild: between(0, 1) ** 3 * 0.08,
      attendance: between(0.5, 0.95),
    };
    return { id: `member-${index}`, habits };
  });

  const planted: PlantedPair[] = [];
  for (let pair = 0; pair < 2 * pairsOfEach; pair++) {
    const [a, b] = [must(members[2 * pair]), must(members[2 * pair + 1])];
    const kind = pair < pairsOfEach ? 'dumping' : 'soft-play';
    b.comesWith = a.id;
    if (kind === 'dumping') {
      a.cheat = { kind, partner: b.id, takes: between(0.5, 1), byFolding: chance(random, 0.5) };
    } else {
      const terms = { kind, keeps: between(0.8, 1), aloneOnly: chance(random, 0.5) } as const;
      a.cheat = { ...terms, partner: b.id };
      b.cheat = { ...terms, partner: a.id };
    }
    planted.push({ kind, ids: [a.id, b.id] });
  }
  return { members, planted };
}

/** `partnerSeat` is null unless the member's partner was dealt into this hand. */
export function chooseAction(
  { habits, cheat }: ClubMember,
  { view, legal, partnerSeat }: { view: HandView; legal: LegalActions; partnerSeat: Seat | null },
  random: Random,
): Action {
  const honest = withHabits(habits, view, legal, random);
  const live = view.players.filter(({ status }) => status !== 'folded');
  const partner = live.find(({ seat }) => seat === partnerSeat);
  if (!cheat || !partner) return honest;

  if (cheat.kind === 'soft-play') {
    const isIn = view.board.length > 0 || partner.lastMove !== null;
    const applies = live.length === 2 || (isIn && !cheat.aloneOnly);
    return honest.type === 'raise' && applies && chance(random, cheat.keeps)
      ? stayIn(legal)
      : honest;
  }

  const own = must(live.find(({ seat }) => seat === legal.seat));
  const isDumping = own.lastMove === 'raise' && own.bet >= own.stack;
  if (cheat.byFolding && partner.lastMove === 'raise' && isDumping) return { type: 'fold' };
  const wouldFold = honest.type === 'fold' && view.board.length === 0;
  if (!wouldFold || partner.lastMove !== 'raise' || !chance(random, cheat.takes)) return honest;
  if (!legal.raise) return stayIn(legal);
  // Either all of the stack goes in, or most of it, to be folded when the partner raises again.
  const { min, max } = legal.raise;
  return { type: 'raise', to: cheat.byFolding ? Math.max(min, Math.ceil(max * 0.6)) : max };
}

/** The partner of one who dumps knows what a large raise from them means. */
export function takeGift(view: HandView, legal: LegalActions, giverSeat: Seat): Action | null {
  const giver = must(view.players.find(({ seat }) => seat === giverSeat));
  const own = must(view.players.find(({ seat }) => seat === legal.seat));
  const isOffer = view.board.length === 0 && giver.lastMove === 'raise' && giver.bet >= giver.stack;
  if (!isOffer || own.lastMove !== 'raise') return null;
  return legal.raise ? { type: 'raise', to: legal.raise.max } : stayIn(legal);
}

function withHabits(habits: Habits, view: HandView, legal: LegalActions, random: Random): Action {
  const action = decide(view, legal, random);
  if (action.type === 'raise') return chance(random, habits.timid) ? stayIn(legal) : action;
  if (legal.raise && chance(random, habits.wild)) {
    const { min, max } = legal.raise;
    return { type: 'raise', to: Math.min(max, min + totalPot(view)) };
  }
  if (action.type !== 'fold') return action;
  // Even a loose player calls less readily as the price rises.
  const price = legal.call / view.stakes.big;
  return chance(random, habits.sticky * Math.min(1, 5 / price)) ? stayIn(legal) : action;
}

function stayIn({ call }: LegalActions): Action {
  return { type: call === 0 ? 'check' : 'call' };
}
