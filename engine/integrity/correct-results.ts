/** An event's places and prizes once a player has been disqualified after its finish. */

import { invariant, must } from '../invariant';
import { refuse, type Outcome } from '../outcome';
import { sumOf } from '../prizes/apportion';
import type { Ladder } from '../prizes/plan';
import { prizesAt } from '../prizes/ties';
import type { Cents } from '../units';

export interface Placing {
  place: number;
  prizeCents: Cents;
  seatWon: boolean;
}

export interface FinishedEntry extends Placing {
  entryId: string;
  playerId: string;
  /** Rises with the time of entry. */
  order: number;
  /** An earlier disqualification after the finish has put it last. */
  struckOut: boolean;
  /** It went out in a flight, where no prize is paid. */
  outInFlight: boolean;
  /** Its prize is its share of a deal. */
  inDeal: boolean;
}

export interface FinishedResults<Entry extends FinishedEntry> {
  entries: Entry[];
  ladder: Ladder;
  /** The event's ladder if it had paid no more than so many places. */
  cutTo: (places: number) => Ladder;
}

export type CorrectionRefusal =
  'did-not-play' | 'already-disqualified' | 'party-to-deal' | 'nobody-left' | 'too-few-for-prizes';

/**
 * The player's entries go last, above any that went last earlier, and win nothing. Everybody behind
 * moves up. Ties stay ties, and share the prizes of the places that they now cover.
 */
export function correctResults<Entry extends FinishedEntry>(
  { entries, ladder: paid, cutTo }: FinishedResults<Entry>,
  playerId: string,
): Outcome<CorrectionRefusal, { ladder: Ladder; placings: Map<Entry, Placing> }> {
  const bestFirst = entries.toSorted((a, b) => a.place - b.place || a.order - b.order);
  const theirs = bestFirst.filter((entry) => entry.playerId === playerId);
  if (theirs.length === 0) return refuse('did-not-play');
  if (theirs.some(({ struckOut }) => struckOut)) return refuse('already-disqualified');
  if (theirs.some(({ inDeal }) => inDeal)) return refuse('party-to-deal');

  const others = bestFirst.filter((entry) => entry.playerId !== playerId && !entry.struckOut);
  const mayWin = others.filter(({ outInFlight }) => !outInFlight).length;
  if (mayWin === 0) return refuse('nobody-left');
  const isTooLong = paid.prizesCents.slice(mayWin).some((cents) => cents > 0);
  // A seat cannot be scaled up, and a deal was agreed on the ladder as it stood.
  if (isTooLong && (paid.seats > 0 || entries.some(({ inDeal }) => inDeal))) {
    return refuse('too-few-for-prizes');
  }
  const ladder = isTooLong ? cutTo(mayWin) : paid;

  const placings = new Map<Entry, Placing>();
  const ties = new Map<number, Entry[]>();
  for (const entry of others) {
    const tie = ties.get(entry.place) ?? [];
    tie.push(entry);
    ties.set(entry.place, tie);
  }
  for (const tie of ties.values()) {
    const place = placings.size + 1;
    const prizes = prizesAt(ladder, place, tie.length);
    tie.forEach((entry, index) => {
      const { prizeCents, seatWon } = entry.inDeal ? entry : must(prizes[index]);
      placings.set(entry, { place, prizeCents, seatWon });
    });
  }
  for (const entry of [...theirs, ...bestFirst.filter(({ struckOut }) => struckOut)]) {
    placings.set(entry, { place: placings.size + 1, prizeCents: 0, seatWon: false });
  }

  const total = (all: Iterable<Placing>): Cents => sumOf([...all].map((one) => one.prizeCents));
  invariant(total(placings.values()) === total(entries), 'a correction keeps the pool whole');
  return { ok: true, ladder, placings };
}
