import { expect } from 'vitest';
import { tournamentJson } from '../../app/tournaments/api/shapes';
import { previewCancel } from '../../club/floor/preview-cancel';
import { readHandsInBatches } from '../../db/hands/read';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { computePayouts } from '../../jobs/compute-payouts';
import { startTournaments } from '../../jobs/start-tournaments';
import { eventTopic, seatTopic, tableTopic } from '../../live/protocol';
import { snapshots } from '../../live/subjects';
import { roomTest, type CardRoom } from './card-room';
import { arrive, gather, nextTurn, shove, type Player } from './player';

const AFTER_ENTRY = 100_000 - 1100;

/** 50, 30 and 20 credits. */
const SETTINGS = {
  guaranteeCents: 10_000,
  prizes: { kind: 'percentages', basisPoints: [5000, 3000, 2000] },
};

const dealOf = (player: Player) => player.summary()?.chop;

function send(player: Player, type: string, fields = {}) {
  const { round, offer } = dealOf(player);
  return player.send({ type: `chop-${type}`, round, offer, ...fields });
}

async function untilAllSee(players: Player[], chop: object): Promise<void> {
  await expect.poll(() => players.map(dealOf)).toMatchObject(players.map(() => chop));
}

async function startWorker(room: CardRoom) {
  const worker = room.manualWorker();
  await worker.hosts.adoptOrphans();
  await startTournaments(worker.parts, worker.hosts);
  return worker;
}

/** Three who have asked for talks and folded a hand to the big blind, the largest stack first. */
async function inTalks(room: CardRoom, settings = {}) {
  const { id, players } = await gather(room, 3, { ...SETTINGS, ...settings });
  const worker = await startWorker(room);
  await expect.poll(() => players.every((player) => player.table())).toBe(true);
  advanceBlinds(worker.hosts);
  await computePayouts(worker.parts, worker.hosts);
  await untilAllSee(players, { stage: 'open' });
  for (const player of players) expect(await send(player, 'ask', { wanted: true })).toBeNull();
  let folding = players;
  while (folding.length > 1) {
    const [next, ...others] = await nextTurn(folding);
    await next.send(next.command({ type: 'fold' }));
    folding = others;
  }
  await untilAllSee(players, { stage: 'talks' });
  const { shares } = dealOf(players[0]);
  const byChips = shares.map(({ player }) => players.find((p) => p.playerId === player.playerId));
  return { id, players: byChips as Player[], ...worker };
}

async function propose(players: Player[], method: string, playForCents: number): Promise<void> {
  expect(await send(players[0], 'propose', { method, playForCents })).toBeNull();
  await untilAllSee(players, { method, playForCents });
}

async function paidUp(room: CardRoom, id: string, { parts, hosts }) {
  const settled = async () => {
    await computePayouts(parts, hosts);
    return (await room.details(id)).settled;
  };
  await expect.poll(settled).toBe(true);
}

const winnings = (room: CardRoom, players: Player[]) =>
  Promise.all(players.map(async ({ playerId }) => (await room.balance(playerId)) - AFTER_ENTRY));

roomTest('talks go on after a crash, and the deal is paid and in the histories', async (room) => {
  const { id, players, hosts } = await inTalks(room);
  const [a, b, c] = players;
  await propose(players, 'chips', 0);
  const offer = dealOf(a);
  expect(offer.shares.map(({ stack }) => stack)).toEqual([10_025, 10_000, 9975]);
  expect(offer.shares.map(({ cents }) => cents)).toEqual([3337, 3333, 3330]);
  expect(players.map(dealOf)).toEqual([offer, offer, offer]);
  await send(a, 'accept');
  await send(b, 'accept');

  for (const host of hosts.all()) host.stop({ reason: 'lease-lost' });
  await room.db.sql`update private.lease_terms set expires_at = now()`;
  const next = await startWorker(room);
  const back = players.map(({ playerId }) => arrive(room, id, playerId));
  await expect
    .poll(() => back.map((player) => player.seat()?.willing))
    .toEqual([true, true, false]);
  await untilAllSee(back, offer);
  expect(await send(c, 'accept')).toBeNull();

  await paidUp(room, id, next);
  expect(await winnings(room, players)).toEqual([3337, 3333, 3330]);
  expect(await room.details(id)).toMatchObject({
    status: 'completed',
    deal: { method: 'chips', playForCents: 0, shares: offer.shares },
  });
  const whose = { tournamentId: id, playerId: c.playerId };
  const [hand] = (await readHandsInBatches(room.db.sql, room.sealer, whose).next()).value;
  const finishes = hand.finishes.map(({ place, prizeCents }) => [place, prizeCents]);
  expect(finishes.sort()).toEqual([
    [1, 3337],
    [2, 3333],
    [3, 3330],
  ]);
});

roomTest('the sum left is played for, and goes to the winner', async (room) => {
  const { id, players, ...worker } = await inTalks(room);
  await propose(players, 'equal', 1000);
  for (const player of players) await send(player, 'accept');
  await room.expectSound();
  for (const player of players) player.playBy(shove);
  await paidUp(room, id, worker);
  const standings = await room.standings(id);
  expect(standings.map(({ prizeCents }) => prizeCents)).toEqual([4000, 3000, 3000]);
  expect(await tournamentJson(room.db.sql, id)).toMatchObject({
    allow_deals: true,
    deal: {
      method: 'equal',
      play_for_cents: 1000,
      shares: players.map(({ playerId }) => ({ player_id: playerId, share_cents: 3000 })),
    },
  });
});

roomTest('cancelling after a deal pays what its page showed', async (room) => {
  const { id, players, ...worker } = await inTalks(room);
  await propose(players, 'equal', 1201);
  for (const player of players) await send(player, 'accept');
  const preview = await previewCancel(room, await room.details(id));
  expect(preview.refund).toBeNull();
  expect(await room.floor(id, { type: 'cancel', refund: true })).toBe('prizes-already-paid');
  expect(await room.floor(id, { type: 'cancel', refund: false })).toBeNull();
  await paidUp(room, id, worker);
  // 29.33 each, the 12.01 by chips, and the fee.
  expect(await winnings(room, players)).toEqual([402, 400, 399].map((cents) => 2933 + cents + 100));
  expect(await winnings(room, players)).toEqual(preview.shares.map((share) => share.payOutCents));
});

roomTest('bounties are no part of a deal, and each player keeps their own', async (room) => {
  const { id, players, ...worker } = await inTalks(room, {
    bountyCents: 400,
    progressiveBounty: true,
  });
  await propose(players, 'equal', 0);
  for (const player of players) await send(player, 'accept');
  await paidUp(room, id, worker);
  const standings = await room.standings(id);
  expect(standings.map(({ prizeCents, bountiesCents }) => [prizeCents, bountiesCents])).toEqual([
    [3334, 400],
    [3333, 400],
    [3333, 400],
  ]);
});

roomTest('a deal in a satellite pays credits, and no ticket', async (room) => {
  const targetId = await room.event({ buyInCents: 2400, feeCents: 100 });
  const satellite = { type: 'SATELLITE', targetId, prizes: undefined, guaranteeCents: 0 };
  const { id, players, ...worker } = await inTalks(room, satellite);
  await propose(players, 'equal', 0);
  for (const player of players) await send(player, 'accept');
  await paidUp(room, id, worker);
  expect(await winnings(room, players)).toEqual([1000, 1000, 1000]);
  expect((await room.details(targetId)).entries).toBe(0);
});

roomTest('nothing sent, stored or logged shows who accepted or who refused', async (room) => {
  const { id, players } = await inTalks(room);
  const [watcher, accepter, refuser] = players;
  const visitor = arrive(room, id);
  visitor.watchTable(0);
  await expect.poll(() => visitor.table() && dealOf(visitor)?.stage).toBe('talks');

  /** Numbered, so that they also count every update that has been sent. */
  const snapshotsFor = (playerId: string | null) =>
    Promise.all(
      [eventTopic(id), tableTopic(id, 0), seatTopic(id)].map(async (topic) => {
        const request = { topic, playerId, gateway: 'a test' };
        const { seq, state } = await room.bus.request(snapshots(id), request);
        return structuredClone({ seq, state });
      }),
    );
  /** Every table, and so all that the Data API or a backup could give, with where each row lies. */
  async function rows(): Promise<Record<string, unknown>> {
    const { sql } = room.db;
    const tables = await sql`
      select schemaname, tablename from pg_tables where schemaname in ('public', 'private')
        and tablename not in ('tournament_progress', 'chop_consents')`;
    const all: Record<string, unknown> = {
      progress: [...(await sql`select state - 'now' as state from tournament_progress`)],
      consents: [...(await sql`select length(sealed_seats) from private.chop_consents`)],
    };
    for (const { schemaname, tablename } of tables) {
      const name = `${schemaname}.${tablename}`;
      all[name] = [...(await sql.unsafe(`select ctid::text, t::text from ${name} t`))];
    }
    return all;
  }
  const known = async () => [
    await snapshotsFor(null),
    await snapshotsFor(watcher.playerId),
    await rows(),
  ];

  const before = await known();
  const heard = [watcher, visitor].map(({ received }) => received.length);
  expect(await send(accepter, 'accept')).toBeNull();
  await expect.poll(() => accepter.seat().willing).toBe(true);
  expect(await known()).toEqual(before);

  expect(await send(refuser, 'refuse')).toBeNull();
  await untilAllSee([...players, visitor], { stage: 'open' });
  expect((await room.feed(id)).at(-1)).toEqual({ type: 'chop-failed' });
  const mentions = (known: unknown) =>
    [accepter, refuser].map(({ playerId }) => JSON.stringify(known).split(playerId).length);
  const told = [watcher, visitor].map(({ received }, index) => received.slice(heard[index]));
  for (const [ofAccepter, ofRefuser] of [mentions(told), mentions(await known())]) {
    expect(ofRefuser).toBe(ofAccepter);
  }
  expect(room.logged).toEqual([]);
});
