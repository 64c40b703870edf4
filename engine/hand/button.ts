import { pick, type Random } from '../cards/random';
import { invariant, must } from '../invariant';
import type { Seat } from '../units';
import { MAX_SEATS, type Positions } from './hand';

export interface Lineup {
  positions: Positions;
  /** Those dealt in, clockwise from the button's left. Other occupied seats wait a hand. */
  dealtIn: Seat[];
}

/** The first hand at a table, or after a redraw: the button is drawn at random. */
export function firstLineup(occupied: readonly Seat[], random: Random): Lineup {
  invariant(occupied.length >= 2, 'a hand needs two players');
  const button = must(pick(occupied, random));
  const smallBlind = occupied.length === 2 ? button : firstAfter(button, occupied);
  return lineup({ button, smallBlind, bigBlind: firstAfter(smallBlind, occupied) }, occupied);
}

/**
 * TDA 34 and 36, the dead button. The big blind always moves on one player, and the small blind
 * and button follow onto the seats behind it, even if those are empty.
 */
export function nextLineup(occupied: readonly Seat[], last: Positions): Lineup {
  invariant(occupied.length >= 2, 'a hand needs two players');
  const bigBlind = firstAfter(last.bigBlind, occupied);
  if (occupied.length === 2) {
    const button = firstAfter(bigBlind, occupied);
    return lineup({ button, smallBlind: button, bigBlind }, occupied);
  }

  const smallBlind = last.bigBlind;
  const button = last.smallBlind;
  const playing = occupied.filter((seat) => !isBetween(button, seat, smallBlind));
  if (playing.length >= 3 && isBetween(bigBlind, button, smallBlind)) {
    return lineup({ button, smallBlind, bigBlind }, playing);
  }
  const others = occupied.filter((seat) => seat !== smallBlind);
  const lastBefore = must(clockwiseFrom(smallBlind, others).at(-1));
  return lineup({ button: lastBefore, smallBlind, bigBlind }, occupied);
}

/** The seats in clockwise order, starting with the first after `origin` and ending with it. */
export function clockwiseFrom(origin: Seat, seats: readonly Seat[]): Seat[] {
  // One bit a seat, which spares a sort on every hand.
  const taken = seats.reduce((bits, seat) => bits | (1 << seat), 0);
  const ordered: Seat[] = [];
  for (let steps = 1; steps <= MAX_SEATS; steps++) {
    const seat = origin + steps > MAX_SEATS ? origin + steps - MAX_SEATS : origin + steps;
    if (taken & (1 << seat)) ordered.push(seat);
  }
  return ordered;
}

function lineup(positions: Positions, seats: readonly Seat[]): Lineup {
  return { positions, dealtIn: clockwiseFrom(positions.button, seats) };
}

function firstAfter(origin: Seat, seats: readonly Seat[]): Seat {
  return seats.reduce((a, b) => (distance(origin, b) < distance(origin, a) ? b : a));
}

function isBetween(from: Seat, seat: Seat, to: Seat): boolean {
  return distance(from, seat) < distance(from, to);
}

/** Steps clockwise, a full circle to come back. Only the order matters, so any table size does. */
function distance(from: Seat, to: Seat): number {
  return to > from ? to - from : to - from + MAX_SEATS;
}
