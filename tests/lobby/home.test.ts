import { describe, expect, onTestFinished, test } from 'vitest';
import { picturePath, posterOf } from '../../app/share/poster';
import { loadPodium } from '../../app/tournaments/results/load-podium.server';
import { transact } from '../../club/command';
import { furnishDemo } from '../../club/demo/furnish';
import { keepDemoGoing } from '../../club/demo/keep-going';
import { register } from '../../club/entries/register';
import {
  findLastWin,
  findNextFor,
  listPastEntries,
  readEntrants,
  readWinners,
} from '../../db/lobby/highlights';
import { readWholeLeaderboard } from '../../db/seasons/leaderboard';
import { listSeasons } from '../../db/seasons/season';
import { readClub } from '../../db/settings/club';
import { findListing } from '../../db/tournaments/listing';
import { listTournaments } from '../../db/tournaments/lobby';
import { findUsualTurnout } from '../../db/tournaments/turnout';
import { addBots } from '../../club/entries/add-bots';
import { seedStructures } from '../../club/structures/save';
import { audit } from '../../db/audit/audit';
import { FORMATS } from '../../engine/event/kinds';
import { FRIDAY, SUNDAY, useTemplates } from '../admin/template-rig';
import { inHours, ok, servicesOn, useClub } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { createTestDatabase } from '../support/database';

describe('the lobby’s highlights', () => {
  const club = useClub();

  test('next is my game, then mine or a featured one today, then the soonest that I may enter', async () => {
    const [me, other] = await club.members(2);
    const next = () => findNextFor(club.db.sql, me);
    const enter = async (tournamentId: string, userId = me) =>
      ok(await register(club, { tournamentId, userId }));
    expect(await next()).toBeNull();

    await club.event({ startsAt: inHours(0.2), guestIds: [other] });
    await club.event({ startsAt: inHours(0.2), ticketsOnly: true });
    await club.fill(await club.event({ startsAt: inHours(0.2), maxPlayers: 2 }), 2);
    await club.cancel(await club.event({ startsAt: inHours(0.2) }));
    const forgotten = await club.event({ format: 'in_person' });
    await club.db.sql`update tournaments set starts_at = ${inHours(-24)} where id = ${forgotten}`;
    expect(await next()).toBeNull();

    await club.event({ type: 'SNG' });
    const fuller = await club.event({ type: 'SNG' });
    await enter(fuller, other);
    expect(await next()).toBe(fuller);
    const distant = await club.event({ startsAt: inHours(200), featured: true });
    await enter(distant);
    expect(await next()).toBe(distant);
    const invited = await club.event({ startsAt: inHours(2), guestIds: [me] });
    expect(await next()).toBe(invited);
    expect(await findNextFor(club.db.sql, null)).toBe(distant);
    const featured = await club.event({ startsAt: inHours(5), featured: true });
    expect(await next()).toBe(featured);
    const mine = await club.event({ startsAt: inHours(9) });
    await enter(mine);
    expect(await next()).toBe(mine);

    await enter(distant, other);
    await club.fill(distant, 1);
    await dealer(club.db, distant).seat();
    expect(await next()).toBe(distant);
    await dealer(club.db, distant).bust([me], other);
    expect(await next()).toBe(mine);
  });

  test('a player who is out is offered the event again while they have a re-entry left', async () => {
    const { sql } = club.db;
    const id = await club.event({
      lateRegSeconds: 3600,
      maxReEntries: 1,
      featured: true,
      startsAt: inHours(0.1),
    });
    const [me, rival, cheat] = await club.fill(id, 4);
    const table = dealer(club.db, id);
    await table.seat();
    await table.bust([me], rival);
    await table.remove(cheat, 'disqualified');
    expect(await findNextFor(sql, me)).toBe(id);
    expect(await listPastEntries(sql, id, me)).toEqual([{ status: 'out', flight: null }]);
    expect(await findNextFor(sql, cheat)).not.toBe(id);

    ok(await register(club, { tournamentId: id, userId: me }));
    await table.seat();
    await table.bust([me], rival);
    expect(await findNextFor(sql, me)).not.toBe(id);
  });

  test('a player who is out of a flight is offered the event while they can enter another', async () => {
    const laterStarts = [1, 2].map((day) => ({ day, time: '20:00' }));
    const id = await club.event({
      format: 'flights',
      flightLevels: 2,
      laterStarts,
      featured: true,
      startsAt: inHours(0.05),
    });
    const [me] = await club.fill(id, 1);
    // No host has dealt this, so it is rolled back.
    const offered = (secondFlight: string) =>
      transact(club, async ({ tx }) => {
        await tx`update tournament_entries set status = 'out' where tournament_id = ${id}`;
        await tx`
          update tournaments set days = jsonb_set(days, '{1,state}', to_jsonb(${secondFlight}::text))
          where id = ${id}`;
        return { ok: false, isNext: (await findNextFor(tx, me)) === id };
      });
    expect([await offered('coming'), await offered('cancelled')]).toMatchObject([
      { isNext: true },
      { isNext: false },
    ]);
  });

  test('faces are members first, and the last winner is the last person to win', async () => {
    const { sql } = club.db;
    expect(await findLastWin(sql)).toBeNull();
    const won = await club.event({ name: 'Won' });
    const [first, second, third] = await club.fill(won, 3);
    await dealer(club.db, won).seat();
    await dealer(club.db, won).bust([third], first);
    expect(await readEntrants(sql, won, 1)).toMatchObject({ faces: [{}], players: 2 });
    await dealer(club.db, won).finish([second], [first]);
    await settleAll(club);

    const lost = await club.event({ name: 'Lost' });
    const [member] = await club.fill(lost, 1);
    ok(await addBots(club, lost, 1));
    const { faces } = await readEntrants(sql, lost, 6);
    expect(faces).toMatchObject([{ playerId: member }, { bot: true }]);
    await dealer(club.db, lost).seat();
    await dealer(club.db, lost).finish([member], [faces[1].playerId]);
    await settleAll(club);

    expect(await findLastWin(sql)).toMatchObject({
      winner: { playerId: first },
      shared: false,
      event: { id: won, entries: 3 },
    });
    expect(await readWinners(sql, [won, lost])).toMatchObject({
      [won]: { playerId: first },
      [lost]: { bot: true },
    });
    const [look, event] = [await readClub(sql), await findListing(sql, won)];
    const podium = await loadPodium(sql, event);
    const corrected = { ...podium, places: podium.places.slice(1) };
    expect(picturePath(look, event, corrected)).not.toBe(picturePath(look, event, podium));
    expect(await findUsualTurnout(sql, { name: 'Lost', type: 'MTT' })).toEqual({
      entries: 2,
      sameName: true,
    });
    expect(await findUsualTurnout(sql, { name: 'New', type: 'MTT' })).toEqual({
      entries: 3,
      sameName: false,
    });
  });

  test('a picture drops emoji, and leaves out a name that its font cannot spell', async () => {
    const titleOf = async (name: string) =>
      posterOf(
        await readClub(club.db.sql),
        await findListing(club.db.sql, await club.event({ name })),
        null,
      ).title;
    expect(await titleOf('Пятница Żółć 🎉')).toBe('Пятница Żółć');
    expect(await titleOf('金曜日 2')).toBe('Poker tournament');
  });

  test('the demo leaves a club that has members as it is', async () => {
    await keepDemoGoing(club);
    expect(await furnishDemo(club)).toBe(false);
    expect((await readClub(club.db.sql)).name).toBe('Shuffleup');
    expect(await listSeasons(club.db.sql)).toEqual([]);
  });
});

describe('a template', () => {
  const club = useClub();
  const { template, tick, eventsOf } = useTemplates(club);

  test('numbers its events, and gives no number twice', async () => {
    const id = await template({}, [FRIDAY, SUNDAY]);
    await Promise.all([tick(), tick()]);
    await club.cancel((await eventsOf(id))[1].id);
    await tick('2026-03-28T12:00Z');
    const events = await Promise.all(
      (await eventsOf(id)).map((one) => findListing(club.db.sql, one.id)),
    );
    expect(events.map(({ edition }) => edition)).toEqual([1, 2, 3]);
  });
});

test('the demo gives an empty room two seasons and a week of events, once, with sound books', async () => {
  const { db, drop } = await createTestDatabase();
  onTestFinished(drop);
  await seedStructures(db);
  const room = servicesOn(db);
  await keepDemoGoing(room);
  while ((await Promise.all([furnishDemo(room), furnishDemo(room)])).includes(true));
  await settleAll(room);
  await furnishDemo(room);
  await keepDemoGoing(room);
  expect(await furnishDemo(room)).toBe(false);

  const seasons = await listSeasons(db.sql);
  expect(seasons.map(({ status }) => status)).toEqual(['running', 'closed']);
  for (const season of seasons) expect(await readWholeLeaderboard(db.sql, season)).toHaveLength(14);
  const { rows } = await listTournaments(db.sql);
  expect(
    rows.filter(({ name }) => name === 'Friday Night Game').map(({ edition }) => edition),
  ).toEqual([6, 5, 4, 3, 2, 1]);
  expect(new Set(rows.map(({ game }) => game))).toEqual(new Set(['holdem', 'omaha', 'mixed']));
  expect(new Set(rows.map(({ format }) => format))).toEqual(new Set(FORMATS));
  expect(await audit(db)).toEqual([]);
});
