import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../../../../engine/tournament/entry';
import type { Debt } from '../../../../engine/tournament/journal';
import { paidFor, poolFor, seatsFor } from './paid-places';
import { demand, eventOf, type Checker, type Player, type Room } from './room';

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/** Later is better, then the larger stack. Those still in at the end rank by chips above the rest. */
export function placeOf(room: Room, player: Player): number {
  const standing = ({ out, stack }: Player) => out ?? { moment: Infinity, stack };
  const mine = standing(player);
  const better = room.entries.filter((other) => {
    const { moment, stack } = standing(other);
    const ahead = moment > mine.moment || (moment === mine.moment && stack > mine.stack);
    return ahead && other.status !== 'no-show';
  });
  return better.length + 1;
}

/** Places run from 1 to the number of entries, ties aside, in the order that the rules give. */
export const places: Checker = (room) => {
  let refunded = false;
  return (line) => {
    refunded ||= eventOf(line, 'cancelled')?.refunded ?? false;
    if (eventOf(line, 'finished')) {
      const winners = Math.max(1, seatsFor(room.rules, room.counted));
      const byDeal = room.chop?.playForCents === 0;
      demand(room.closed && (byDeal || room.left <= winners), 'the event ended too soon');
    }
    if (eventOf(line, 'hand-started')) {
      demand(room.left > seatsFor(room.rules, room.counted), 'play went on with a seat for all');
    }
    if (line.kind !== 'stored' || !line.final || refunded) return;
    for (const player of room.entries) {
      const { place } = line.entries.find(({ id }) => id === player.id);
      const expected = player.status === 'no-show' ? null : placeOf(room, player);
      demand(place === expected, `${player.id} is placed ${place}, not ${expected}`);
    }
  };
};

/** Prizes sum to the pool, each goes to the right entry, and each debt is recorded once. */
export const prizes: Checker = (room) => {
  const debts: Debt[] = [];
  let cancelled: { refunded: boolean } | null = null;
  let lostBounty = new Set<string>();
  const owed = (id: string) =>
    Object.fromEntries(debts.filter((d) => d.entryId === id).map((d) => [d.kind, d.cents]));

  return (line) => {
    cancelled ??= eventOf(line, 'cancelled');
    if (line.kind === 'step' && !room.stopped && room.rules.format.kind === 'flights') {
      const gone = room.entries.filter(({ status }) => /busted|given-up|disqualified/.test(status));
      lostBounty = new Set(gone.map(({ id }) => id));
    }
    if (line.kind === 'debt' && !/bounty|purchase/.test(line.debt.kind)) {
      demand(!(line.debt.kind in owed(line.debt.entryId)), 'a debt was recorded twice');
      const closed = line.debt.kind === 'refund' ? room.closed : room.poolFinal;
      const turnedAway = room.rules.format.kind !== 'standard' && line.debt.kind === 'refund';
      demand(closed || turnedAway || room.stopped, 'a debt was recorded before the close');
      debts.push(line.debt);
    }
    if (line.kind !== 'stored' || !line.final) return;

    const { buyInCents, feeCents, prizes: plan } = room.rules;
    const { bounty } = room.rules;
    for (const { id, status, spentCents } of room.entries) {
      const lostCents = bounty.kind !== 'mystery' && lostBounty.has(id) ? bounty.cents : 0;
      const { prizeCents, seatWon } = line.entries.find((entry) => entry.id === id);
      const seat = seatWon && plan.kind === 'seats' ? plan.seatCostCents : 0;
      const fee = cancelled && status === 'playing' ? feeCents : 0;
      const won = Object.entries({ seat, prize: prizeCents - seat, 'fee-refund': fee });
      const expected =
        cancelled?.refunded || status === 'no-show'
          ? { refund: buyInCents + feeCents + spentCents - lostCents }
          : Object.fromEntries(won.filter(([, cents]) => cents !== 0));
      demand(isDeepStrictEqual(owed(id), expected), `${id} is owed the wrong sum`);
    }
    if (!cancelled?.refunded) demandPrizes(room, line.entries, line.prizesCents, !!cancelled);
  };
};

function demandPrizes(room: Room, stored: Entry[], ladder: number[], cancelled: boolean): void {
  const { rules, counted } = room;
  const pool = poolFor(rules, counted);
  demand(sum(stored.map((entry) => entry.prizeCents)) === pool, 'prizes do not sum to the pool');
  demand(ladder.length === paidFor(rules, counted), 'the ladder pays the wrong number of places');

  // `dealFigures` judges the prizes of those who made a deal.
  const dealtIn = room.chop?.shares.length ?? 0;
  const placed = stored.filter(({ place }) => place > dealtIn).sort((a, b) => a.order - b.order);
  const survivors = cancelled ? placed.filter(({ stack }) => stack > 0) : [];
  for (const entry of placed.filter((each) => !survivors.includes(each))) {
    const tie = placed.filter(({ place }) => place === entry.place);
    const last = entry.place + tie.length - 1;
    const shared = sum(ladder.slice(entry.place - 1, last));
    const oddCent = tie.indexOf(entry) < shared % tie.length ? 1 : 0;
    demand(entry.prizeCents === Math.floor(shared / tie.length) + oddCent, 'the wrong prize');
    demand(entry.seatWon === last <= seatsFor(rules, counted), 'the wrong seats were won');
  }

  const chips = sum(survivors.map((entry) => entry.stack));
  for (const { stack, prizeCents, seatWon } of survivors) {
    const halfAndHalf = pool / 2 / survivors.length + ((pool / 2) * stack) / chips;
    const fair =
      survivors.length > ladder.length
        ? Math.abs(prizeCents - halfAndHalf) < 1
        : prizeCents >= ladder[survivors.length - 1] && prizeCents <= ladder[0];
    demand(fair && !seatWon, 'the wrong share of a cancelled event');
  }
}
