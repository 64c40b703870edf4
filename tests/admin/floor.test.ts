import { describe, expect, test } from 'vitest';
import { askHost } from '../../app/floor/in-play.server';
import { troubleOf } from '../../app/floor/trouble';
import { settleDebts } from '../../club/credits/settle';
import type { FloorAct } from '../../club/floor/acts';
import { previewCancel } from '../../club/floor/preview-cancel';
import { listAdminActs } from '../../club/log/read';
import { editStructure } from '../../club/structures/save';
import { findMember } from '../../db/members/member';
import { findTournament } from '../../db/tournaments/details';
import { readFeed } from '../../db/tournaments/feed';
import { ACCESS_CHANGES } from '../../live/subjects';
import { inHours, ok, useClub } from '../db/club';
import { roomTest } from '../play/card-room';

function floorOf(club, id: string) {
  const { db } = club;
  const event = () => findTournament(db.sql, id);
  return {
    event,
    act: async (act: FloorAct) => (await club.act(id, act)).refusal ?? null,
    play: async () => askHost(club.bus, await event()),
    edit: (changes) => club.edit(id, changes),
    async log() {
      const { rows } = await listAdminActs(db.sql);
      return rows
        .filter((row) => row.tournamentId === id)
        .map(({ text }) => text)
        .reverse();
    },
    async feed() {
      const { rows } = await readFeed(db.sql, id);
      return rows.flatMap(({ event }) => ('text' in event ? event.text : [])).reverse();
    },
  };
}

describe('before the start', () => {
  const club = useClub();
  const open = async (settings = {}) => floorOf(club, await club.event(settings));

  test('each act is logged and shown in the feed, and a refused one leaves no trace', async () => {
    const floor = await open({ passwordHash: 'a hash', lateRegSeconds: 600 });
    const { startsAt } = await floor.event();
    const memberId = await club.member('Ada');
    const balance = await club.balance(memberId);

    expect(await floor.act({ intent: 'register', memberId })).toBeNull();
    expect(await club.balance(memberId)).toBe(balance - 1100);
    expect(await floor.act({ intent: 'register', memberId })).toBe('already-registered');
    expect(await floor.act({ intent: 'start-now' })).toBe('too-few-players');
    expect(await floor.act({ intent: 'pause' })).toBe('not-started');
    expect(await floor.act({ intent: 'raise-guarantee', guarantee: 25_050 })).toBeNull();
    expect(await floor.act({ intent: 'raise-guarantee', guarantee: 100 })).toBe(
      'guarantee-not-higher',
    );
    expect(await floor.act({ intent: 'delay', minutes: 15 })).toBeNull();
    expect(await floor.act({ intent: 'unregister', memberId })).toBeNull();

    expect(await club.balance(memberId)).toBe(balance);
    expect(await floor.event()).toMatchObject({
      poolCents: 25_050,
      startsAt: startsAt + 15 * 60_000,
      lateRegUntil: startsAt + 25 * 60_000,
    });
    expect(await floor.log()).toEqual([
      'registered Ada',
      'raised the guarantee to 250.50',
      expect.stringMatching(/^moved the start to .* \(UTC\)$/),
      'unregistered Ada',
    ]);
    expect(await floor.feed()).toEqual(await floor.log());
    await club.expectSound();
  });

  test('no move puts a satellite after its target, or a start in the past', async () => {
    const target = await open({ startsAt: inHours(3) });
    const satellite = await open({ type: 'SATELLITE', targetId: (await target.event()).id });
    const move = (floor, hours) => floor.act({ intent: 'move', startsAt: inHours(hours) });
    expect(await move(satellite, 4)).toBe('after-target');
    expect(await move(target, 0.5)).toBe('before-satellite');
    expect(await move(satellite, -1)).toBe('in-the-past');
    expect(await move(satellite, 2)).toBeNull();
  });

  test('an overdue event is flagged until it is moved or refunded', async () => {
    for (const act of [
      { intent: 'delay', minutes: 5 },
      { intent: 'cancel', how: 'refund' },
    ]) {
      const floor = await open();
      const { id } = await floor.event();
      await club.fill(id, 2);
      await club.db
        .sql`update tournaments set overdue = true, starts_at = ${inHours(-2)} where id = ${id}`;
      expect(troubleOf(await floor.event(), null)).toMatch(/start, move or cancel/);
      expect(await floor.act(act)).toBeNull();
      expect(troubleOf(await floor.event(), null)).toBeNull();
    }
    expect((await settleDebts(club, 10)).paid).toBe(2);
    await club.expectSound();
  });

  test('an edit says what changed, and can neither raise the price nor cut the guarantee', async () => {
    const floor = await open({
      guaranteeCents: 5000,
      passwordHash: 'a hash',
      guestIds: [club.adminId],
    });
    await floor.act({ intent: 'add-bots', count: 1 });
    expect((await floor.edit({ buyInCents: 2000 })).problems).toHaveProperty('buyInCents');
    expect((await floor.edit({ guaranteeCents: 4999 })).problems).toHaveProperty('guaranteeCents');
    ok(await floor.edit({ name: 'Saturday', startingStack: 5000 }));
    expect((await floor.feed()).at(-1)).toBe('changed the name and starting stack');
    expect(await floor.event()).toMatchObject({ hasPassword: true, guestsOnly: true });
  });

  test('an edit takes up a changed structure only when asked to', async () => {
    const floor = await open();
    const levels = [{ level: 1, small: 1, big: 2, ante: 0, duration: 9 }];
    ok(await editStructure(club, club.adminId, club.structureId, { name: 'New', levels }));
    ok(await floor.edit({ name: 'Renamed' }));
    expect((await floor.event()).levels).toHaveLength(25);
    ok(await floor.edit({ structureId: club.structureId }));
    expect((await floor.event()).levels).toEqual(levels);
    expect((await floor.feed()).at(-1)).toBe('changed the blinds');
  });
});

roomTest('a sit-and-go that is started by hand plays short-handed', async (room) => {
  const floor = floorOf(room, await room.dueEvent({ type: 'SNG' }));
  await room.fill((await floor.event()).id, 3);
  room.startWorkers(1);
  expect(await floor.act({ intent: 'start-now' })).toBeNull();
  await expect.poll(async () => (await floor.play())?.summary.entries).toBe(3);
});

roomTest('in play, the host carries out each act and the feed shows it', async (room) => {
  const id = await room.dueEvent({ lateRegSeconds: 600 });
  const floor = floorOf(room, id);
  const [first] = await room.fill(id, 3);
  const late = await room.member('Latecomer');
  const rechecked: unknown[] = [];
  room.bus.subscribe(ACCESS_CHANGES, ({ playerId }) => rechecked.push(playerId));
  const workers = room.startWorkers(1);
  await expect.poll(floor.play).not.toBeNull();

  const acts: FloorAct[] = [
    { intent: 'pause' },
    { intent: 'set-level', level: 4, minutes: 2.5 },
    { intent: 'extend', minutes: 20 },
    { intent: 'raise-guarantee', guarantee: 9000 },
    { intent: 'announce', text: 'Pizza is here' },
    { intent: 'register', memberId: late },
    { intent: 'mute', memberId: late },
    { intent: 'disqualify', memberId: first },
  ];
  for (const act of acts) expect(await floor.act(act), act.intent).toBeNull();
  expect(await floor.act({ intent: 'pause' })).toBe('already-paused');
  expect(await floor.act({ intent: 'unregister', memberId: late })).toBe('already-started');

  const { summary } = await floor.play();
  expect(summary).toMatchObject({ pause: 'admin', levelRemainingMs: 150_000, poolCents: 9000 });
  expect(summary.level.level).toBe(4);
  expect(summary.lateRegistrationRemainingMs).toBeGreaterThan(20 * 60_000);
  expect((await findMember(room.db.sql, late)).muted).toBe(true);
  expect(rechecked).toEqual([late]);
  expect(await floor.log()).toHaveLength(acts.length);
  expect(await floor.feed()).toHaveLength(acts.length);

  await workers.stop();
  expect(await floor.act({ intent: 'resume' })).toBe('no-host');
  expect(troubleOf(await floor.event(), await floor.play())).toMatch(/No dealer/);
});

roomTest('cancelling pays each player what the preview showed', async (room) => {
  const id = await room.dueEvent({ guaranteeCents: 33_333, lateRegSeconds: 600 });
  const floor = floorOf(room, id);
  await floor.act({ intent: 'add-bots', count: 30 });
  room.startWorkers(0.02);
  await expect.poll(async () => (await floor.event()).handsPlayed).toBeGreaterThan(5);
  expect(await floor.act({ intent: 'pause' })).toBeNull();

  const { shares, refund } = await previewCancel(room, await floor.event());
  expect(refund.totalCents).toBe(30 * 1100);
  expect(new Set(shares.map(({ payOutCents }) => payOutCents)).size).toBeGreaterThan(2);
  expect(await floor.act({ intent: 'cancel', how: 'pay-out' })).toBeNull();
  await room.settled(id);

  const paid = await room.db.sql`
    select entry_id, (sum(amount) * 100)::int as cents from tournament_debts group by entry_id`;
  expect(Object.fromEntries(paid.map(({ entryId, cents }) => [entryId, cents]))).toEqual(
    Object.fromEntries(
      shares.filter((s) => s.payOutCents > 0).map((s) => [s.entryId, s.payOutCents]),
    ),
  );
});
