import { isDeepStrictEqual } from 'node:util';
import type { Award } from '../../../../engine/hand/events';
import { deckKey, envelopeOrderOf } from '../../../shuffle/from-the-doc';
import { paidFor } from './paid-places';
import { demand, eventOf, type Checker, type Player } from './room';

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/** A mystery bounty pays nothing until its envelopes are out, and then one for each knockout. */
export const envelopes: Checker = (room) => {
  const { bounty } = room.rules;
  if (bounty.kind !== 'mystery') return () => undefined;
  let out: { count: number; poolCents: number; largestCents: number } | null = null;
  let key: string | undefined;
  const opened: number[] = [];
  const awards = new Map<number, Award[]>();
  let emptied: Player[] = [];
  let [due, recorded]: string[][] = [[], []];
  const shared: number[] = [];
  const unpaid: Player[] = [];
  let knockoutCents = 0;
  let end: 'finished' | 'refunded' | 'paid-out' | null = null;

  /** No-shows who have yet to get up no longer count. */
  const left = () =>
    room.counted -
    room.entries.filter(({ status }) => /busted|given-up|disqualified/.test(status)).length;
  function isDue(): boolean {
    if (!room.closed || (room.rules.format.kind === 'flights' && room.stages.qualifying))
      return false;
    if (bounty.players !== null) return left() <= bounty.players;
    return !!room.chop || (room.poolFinal && room.left <= paidFor(room.rules, room.counted));
  }

  function demandAmounts(): void {
    const sorted = opened.toSorted((a, b) => b - a);
    const median =
      (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.ceil((sorted.length - 1) / 2)]) /
      2;
    demand(
      opened.length === out.count && sorted[0] === out.largestCents,
      'other envelopes were opened than were shown',
    );
    demand(sum(opened) === out.poolCents, 'the envelopes are not their pool');
    demand(out.count < 5 || sorted[0] >= 3 * median, 'the largest envelope is too small');
    if (key)
      demand(
        isDeepStrictEqual(opened, envelopeOrderOf(key, opened)),
        'the envelopes do not follow from the secret',
      );
  }

  return (line) => {
    if (line.kind === 'shuffle') key = deckKey(line.seed);
    const brought = eventOf(line, 'envelopes-out');
    if (brought) {
      demand(!out && (isDue() || room.left <= 1), 'the envelopes came out too soon');
      demand(brought.count === Math.max(1, left()), 'there is not one envelope for each player');
      demand(brought.poolCents === room.counted * bounty.cents, 'the envelopes are not their pool');
      out = brought;
    }
    if (eventOf(line, 'hand-started')) demand(out || !isDue(), 'the envelopes are late');

    if (eventOf(line, 'awarded')) awards.set(line.table, line.event.awards);
    const envelope = eventOf(line, 'envelope-opened');
    if (envelope) opened.push(envelope.cents);
    if (envelope?.victim) {
      const victim = room.players.get(envelope.victim.playerId);
      const { hand, seats, number } = room.table(victim.at.table);
      demand(hand.stacks.get(victim.at.seat) === 0, 'an envelope was opened with no knockout');
      const pot = awards
        .get(number)
        .findLast(({ contenders }) => contenders.includes(victim.at.seat));
      const winners = pot.winners
        .map(({ seat }) => seats.get(seat))
        .sort((a, b) => a.order - b.order);
      winners.forEach(({ id }, index) => {
        const share =
          Math.floor(envelope.cents / winners.length) +
          (index < envelope.cents % winners.length ? 1 : 0);
        if (share > 0) due.push(`${id} ${share}`);
      });
      emptied.push(victim);
    }
    if (eventOf(line, 'hand-ended')?.voided === false && out && !room.stopped) {
      const { hand, seats } = room.tableOf(line);
      for (const [seat, stack] of hand.stacks) {
        const victim = seats.get(seat);
        if (stack === 0 && victim.incoming.length === 0 && !emptied.includes(victim))
          unpaid.push(victim);
      }
    }
    if (line.kind === 'debt' && line.debt.kind === 'bounty')
      recorded.push(`${line.debt.entryId} ${line.debt.cents}`);
    if (line.kind === 'debt' && line.debt.kind === 'own-bounty') shared.push(line.debt.cents);
    if (line.kind === 'settled') {
      demand(isDeepStrictEqual(recorded.sort(), due.sort()), 'the wrong envelopes were paid');
      demand(
        unpaid.every(({ status }) => status === 'no-show'),
        'a knockout opened no envelope',
      );
      knockoutCents += sum(due.map((debt) => Number(debt.split(' ').at(-1))));
      [emptied, due, recorded] = [[], [], []];
    }

    const cancelled = eventOf(line, 'cancelled');
    if (cancelled) end = cancelled.refunded ? 'refunded' : 'paid-out';
    if (eventOf(line, 'finished')) end = 'finished';
    if (line.kind !== 'stored' || !line.final) return;
    const counted = room.entries.filter(({ status }) => status !== 'no-show').length;
    demand(
      knockoutCents + sum(shared) === (end === 'refunded' ? 0 : counted * bounty.cents),
      'bounties are not their pool',
    );
    if (end === 'finished') demandAmounts();
    if (end === 'paid-out' && shared.length > 0) {
      demand(
        Math.max(...shared) - Math.min(...shared) <= 1 && shared.length >= room.left,
        'the unopened were not shared equally',
      );
    }
  };
};
