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
  const won = [...new Set(bounties.map(({ from }) => from))].flatMap((from) => {
    const shares = bounties.filter((share) => share.from === from);
    const split = shares.length > 1;
    if (shares.every(({ addedCents }) => addedCents === 0)) {
      const names = shares.map(({ seat }) => nameAt(seat)).join(', ');
      const whole = money(shares.reduce((sum, { paidCents }) => sum + paidCents, 0));
      return `${names} ${split ? 'split' : 'wins'} the ${whole} bounty for eliminating ${nameAt(from)}`;
    }
    return shares.map(
      ({ seat, paidCents, addedCents, bountyCents }) =>
        `${nameAt(seat)} wins ${money(paidCents)} ` +
        `for ${split ? 'splitting the elimination of' : 'eliminating'} ${nameAt(from)} ` +
        `and their own bounty increases by ${money(addedCents)} to ${money(bountyCents)}`,
    );
  });
  const bought = purchases.map(({ seat, kind, chips, cents }) => {
    const deed = kind === 'rebuy' ? 're-buys' : 'takes the add-on';
    return `${nameAt(seat)} ${deed} and receives ${chips} chips for ${money(cents)}`;
  });
  return [...won, ...bought];
}
