import { expect } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { buyChips } from '../../club/entries/buy-chips';
import { register } from '../../club/entries/register';
import { readStatement } from '../../db/credits/wallet';
import { readCareer } from '../../db/members/results';
import { balanceTables } from '../../jobs/balance-tables';
import { computePayouts } from '../../jobs/compute-payouts';
import { startTournaments } from '../../jobs/start-tournaments';
import { ok } from '../db/club';
import { roomTest, type CardRoom } from './card-room';
import { gather, shove } from './player';

const REBUYS = { rebuySeconds: 3600, maxRebuys: 1, rebuyCents: 800, rebuyChips: 5000 };
const SLOW = { timeout: 60_000 };

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

async function statementOf(room: CardRoom, userId: string): Promise<string[]> {
  const { rows } = await readStatement(room.db.sql, userId);
  return rows
    .map(({ kind, amountCents }) => `${kind} ${amountCents}`)
    .reverse()
    .slice(1);
}

roomTest('bots’ progressive bounties, rebuys and add-ons add up at every moment', async (room) => {
  const id = await room.dueEvent({
    ...{ startingStack: 300, seatsPerTable: 4, bountyCents: 333, progressiveBounty: true },
    ...{ rebuySeconds: 1, maxRebuys: 100, rebuyCents: 701, rebuyChips: 300 },
    ...{ addOnCents: 499, addOnChips: 450, addOnSeconds: 2, guaranteeCents: 5000 },
  });
  ok(await addBots(room, id, 12));
  room.startWorkers();
  while (!(await room.details(id)).settled) await room.expectSound();

  const standings = await room.standings(id);
  const total = (field: string) => sum(standings.map((entry) => entry[field]));
  const poolCents = 12 * 667 + total('rebuys') * 701 + total('addOns') * 499;
  expect(total('rebuys') + total('addOns')).toBeGreaterThan(0);
  expect([total('prizeCents'), total('bountiesCents')]).toEqual([poolCents, 12 * 333]);
  const [{ victims }] = await room.db.sql`
    select count(distinct victim_entry_id) as victims from tournament_knockouts`;
  expect(victims).toBe(11);
});

roomTest('a rebuy that is paid for as the host is lost is used by the next one', async (room) => {
  const { id, players } = await gather(room, 2, { ...REBUYS, bountyCents: 400 });
  const workers = room.startWorkers();
  for (const player of players) player.playBy(shove);
  const deciding = () => players.find((player) => player.seat()?.buyer.deciding);
  await expect.poll(deciding, SLOW).toBeDefined();
  const loser = deciding();
  const winner = players.find((player) => player !== loser);
  for (const player of players) player.playBy(null);
  await workers.stop();

  const order = { tournamentId: id, userId: loser.playerId, kind: 'rebuy', number: 1 } as const;
  expect(await buyChips(room, { ...order, userId: winner.playerId })).toMatchObject({
    refusal: 'too-many-chips',
  });
  expect(await buyChips(room, { ...order, priceCents: 700 })).toMatchObject({
    refusal: 'price-changed',
  });
  const both = await Promise.all([buyChips(room, order), buyChips(room, order)]);
  expect(both.map((each) => each.refusal).sort()).toEqual(['already-bought', undefined]);
  await room.expectSound();

  room.startWorkers();
  await expect.poll(() => loser.summary()?.sale.rebuys, SLOW).toBe(1);
  expect(await room.standings(id)).toMatchObject([{ stack: 20_000 }, { stack: 5000, rebuys: 1 }]);
  expect(await room.floor(id, { type: 'cancel', refund: false })).toBeNull();
  await room.settled(id);
  expect(await statementOf(room, loser.playerId)).toEqual([
    'entry -1100',
    'rebuy -800',
    'own-bounty 400',
    'prize 700',
    'fee-refund 100',
  ]);
  expect(await readCareer(room.db.sql, loser.playerId)).toMatchObject({
    spentCents: 1800,
    wonCents: 1100,
  });
});

roomTest('a refund returns a ticket as a ticket, and every purchase in credits', async (room) => {
  const id = await room.dueEvent({ ...REBUYS, rebuyThreshold: 10_000, bountyCents: 400 });
  const [ticketed, unheard, poor] = await room.members(3);
  await room.adjust(ticketed, 'ticket-grant', 1100);
  await room.adjust(poor, 'removal', 98_500);
  const members = [ticketed, unheard, poor];
  for (const userId of members) ok(await register(room, { tournamentId: id, userId }));
  const rebuy = (userId: string) => buyChips(room, { tournamentId: id, userId, kind: 'rebuy' });
  expect(await rebuy(ticketed)).toMatchObject({ refusal: 'not-on-sale' });

  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  await hosts.all()[0].request(() => true);
  expect(await rebuy(poor)).toMatchObject({ refusal: 'too-few-credits' });
  expect(await rebuy(room.adminId)).toMatchObject({ refusal: 'not-seated' });
  ok(await rebuy(ticketed));
  expect(await rebuy(ticketed)).toMatchObject({ refusal: 'no-rebuys-left' });
  await balanceTables(parts, hosts);
  // The host never hears of this one.
  ok(await rebuy(unheard));
  expect((await room.details(id)).poolCents).toBe(3 * 600 + 2 * 800);

  expect(await room.floor(id, { type: 'cancel', refund: true })).toBeNull();
  await room.expectSound();
  await computePayouts(parts, hosts);
  expect(await room.details(id)).toMatchObject({ settled: true, salePhase: 'closed' });
  expect(await Promise.all(members.map(room.balance))).toEqual([100_000, 100_000, 1500]);
  expect(await room.tickets(ticketed)).toEqual([1100]);
  expect(await statementOf(room, unheard)).toContain('purchase-refund 800');
});
