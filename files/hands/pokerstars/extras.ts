/** The lines about bounties, rebuys and add-ons. */
import type { HandRecord } from '../../../engine/history/record';
import type { Seat } from '../../../engine/units';
import { money } from './heading';

export function bountyOn({ players }: HandRecord, seat: Seat): string {
  const cents = players.find((player) => player.seat === seat)?.bountyCents;
  return cents === undefined ? '' : `, ${money(cents)} bounty`;
}

export function extraLines(record: HandRecord, nameAt: (seat: Seat) => string): string[] {
  const { bounties = [], purchases = [] } = record;
  const won = bounties.map(({ seat, from, paidCents, addedCents, bountyCents }) => {
    const split = bounties.filter((other) => other.from === from).length > 1;
    const deed = `for ${split ? 'splitting the elimination of' : 'eliminating'} ${nameAt(from)}`;
    return addedCents > 0
      ? `${nameAt(seat)} wins ${money(paidCents)} ${deed} ` +
          `and their own bounty increases by ${money(addedCents)} to ${money(bountyCents)}`
      : `${nameAt(seat)} wins the ${money(paidCents)} bounty ${deed}`;
  });
  const bought = purchases.map(({ seat, kind, chips, cents }) => {
    const deed = kind === 'rebuy' ? 're-buys' : 'takes the add-on';
    return `${nameAt(seat)} ${deed} and receives ${chips} chips for ${money(cents)}`;
  });
  return [...won, ...bought];
}
