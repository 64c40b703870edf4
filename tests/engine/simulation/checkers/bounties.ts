import { isDeepStrictEqual } from 'node:util';
import type { Award } from '../../../../engine/hand/events';
import { demand, eventOf, type Checker, type Player } from './room';

/** Each bounty goes at once to the right players, and together they make the bounty pool. */
export const bounties: Checker = (room) => {
  const { cents: bountyCents, kind } = room.rules.bounty;
  if (kind === 'mystery') return () => undefined;
  const grown = new Map<Player, number>();
  const paidOut = new Set<Player>();
  const disqualified = new Set<Player>();
  const awards = new Map<number, Award[]>();
  const headOf = (player: Player) => bountyCents + (grown.get(player) ?? 0);
  let emptied: { victim: Player; winners: Player[] }[] = [];
  let recorded: string[] = [];
  let totalCents = 0;
  let refunded = false;
  let withheld = 0;

  /** What this step's knockouts and departures should have paid. */
  function due(): string[] {
    const debts: [Player, kind: string, cents: number][] = [];
    // A no-show's entry is refunded, with the bounty that it started with.
    const knockouts = emptied.filter(({ victim }) => victim.status !== 'no-show');
    for (const { victim, winners } of knockouts) {
      const head = headOf(victim);
      paidOut.add(victim);
      winners.forEach((winner, index) => {
        const share = Math.floor(head / winners.length) + (index < head % winners.length ? 1 : 0);
        const paid = kind === 'progressive' ? Math.ceil(share / 2) : share;
        grown.set(winner, headOf(winner) - bountyCents + share - paid);
        debts.push([winner, 'bounty', paid]);
      });
    }
    for (const player of room.entries) {
      const gone = room.stopped || ['no-show', 'disqualified', 'given-up'].includes(player.status);
      if (!gone || paidOut.has(player)) continue;
      paidOut.add(player);
      const kept = headOf(player) - (player.status === 'no-show' || refunded ? bountyCents : 0);
      debts.push([player, 'own-bounty', kept]);
    }
    return debts
      .filter(([, , cents]) => cents > 0)
      .map(([{ id }, ...rest]) => [id, ...rest].join());
  }

  return (line) => {
    if (line.kind === 'debt' && line.debt.kind.endsWith('bounty')) {
      const { entryId, kind, cents } = line.debt;
      recorded.push([entryId, kind, cents].join());
      totalCents += cents;
    }
    if (line.kind === 'debt' && line.debt.cause === 'less-bounty') withheld++;
    if (bountyCents === 0) return demand(totalCents === 0, 'a bounty in an event that has none');

    const command = line.kind === 'step' && !line.refused && line.step.command;
    if (command?.type === 'disqualify') disqualified.add(room.players.get(command.playerId));
    if (eventOf(line, 'cancelled')?.refunded) {
      const beforeFinalDay = room.rules.format.kind === 'flights' && room.stages.qualifying;
      demand(totalCents === 0 || beforeFinalDay, 'everybody was refunded after a bounty was paid');
      refunded = true;
    }
    if (eventOf(line, 'awarded')) awards.set(line.table, line.event.awards);
    if (eventOf(line, 'hand-ended')?.voided === false) {
      const { hand, seats } = room.tableOf(line);
      for (const [seat, stack] of hand.stacks) {
        const victim = seats.get(seat);
        if (stack > 0 || (victim.incoming.length > 0 && !disqualified.has(victim))) continue;
        const pots = awards.get(line.table).filter(({ contenders }) => contenders.includes(seat));
        const winners = pots.at(-1).winners.map((won) => seats.get(won.seat));
        emptied.push({ victim, winners: winners.sort((a, b) => a.order - b.order) });
      }
    }
    if (line.kind === 'settled') {
      demand(isDeepStrictEqual(recorded.sort(), due().sort()), 'the wrong bounties were paid');
      [emptied, recorded] = [[], []];
    }
    if (line.kind === 'view') {
      for (const { playerId, bountyCents: shown } of line.snapshot.occupants) {
        demand(shown === headOf(room.players.get(playerId)), 'a seat shows the wrong bounty');
      }
    }
    if (line.kind === 'stored' && line.final) {
      const counted = room.entries.filter(({ status }) => status !== 'no-show').length;
      demand(
        totalCents === (refunded ? withheld : counted) * bountyCents,
        'bounties are not their pool',
      );
    }
  };
};
