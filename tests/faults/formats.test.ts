import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { expect, inject, onTestFinished, test } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { joinClub } from '../../club/members/join';
import { createStructure } from '../../club/structures/save';
import { createTournament } from '../../club/tournaments/save';
import { issueToken } from '../../club/tokens/tokens';
import { audit } from '../../db/audit/audit';
import { listOpenDebts } from '../../db/credits/debts';
import { issueLink } from '../../db/members/links';
import { connect } from '../../db/pool';
import { findTournament } from '../../db/tournaments/details';
import { readAllStandings, type Standing } from '../../db/tournaments/standings';
import { sumOf } from '../../engine/prizes/apportion';
import { inHours, ok, servicesOn, tokenOf } from '../db/club';
import { copyFolder } from '../support/copy-folder';
import { lacks } from '../support/programs';
import { startRoom, type Room } from '../support/room';
import { tempFolder } from '../support/temp-folder';

const SLOW = { timeout: 120_000 };

test.skipIf(lacks('postgres', 'killing a room between stages'))(
  'kill -9 between rounds, before a final day and at an envelope loses and doubles nothing',
  async () => {
    const options = { dataDir: await tempFolder(), env: { SHUFFLEUP_PACE: '0' } };
    await copyFolder(inject('template').dataDir, options.dataDir);
    let room: Room;
    let club: ReturnType<typeof servicesOn>;
    async function start(): Promise<void> {
      room = await startRoom(options);
      club = servicesOn(connect(await room.databaseUrl(), { max: 2 }));
    }
    async function stop(signal?: NodeJS.Signals): Promise<void> {
      await room.stop(signal);
      await club.db.close();
    }
    await start();
    onTestFinished(() => stop());

    const adminId = randomUUID();
    const token = tokenOf(await issueLink(club.db.sql, { kind: 'admin' }));
    ok(await joinClub(club, { userId: adminId, name: 'Owner', token }));
    const levels = [
      { level: 1, small: 1, big: 2, ante: 0, duration: 1 / 60 },
      { level: 2, small: 1000, big: 2000, ante: 0, duration: 10 },
    ];
    const { id: structureId } = ok(await createStructure(club, adminId, { name: 'Brief', levels }));
    const make = async (settings: object) =>
      ok(
        await createTournament(club, {
          name: 'Friday',
          structureId,
          buyInCents: 1000,
          startsAt: inHours(1),
          ...settings,
        }),
      ).id;
    const bracket = await make({ format: 'shootout', seatsPerTable: 2, roundBreakSeconds: 3600 });
    const laterStarts = [1, 2].map((day) => ({ day, time: '20:00' }));
    const flights = await make({
      format: 'flights',
      flightLevels: 1,
      laterStarts,
      bountyCents: 500,
      mysteryBounty: true,
      envelopePlayers: 9,
    });
    ok(await addBots(club, bracket, 4));
    for (const flight of [1, 2]) ok(await addBots(club, flights, 3, flight));
    await club.db.sql`update tournaments set starts_at = now()`;

    // The room is another process, so the floor reaches it as any program would.
    const { secret } = ok(
      await issueToken(club, { memberId: adminId, name: 'Floor', scopes: ['events'] }),
    );
    async function startNext(id: string): Promise<void> {
      const post = () =>
        fetch(new URL(`/api/v1/tournaments/${id}/actions`, room.url), {
          method: 'POST',
          headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
          body: JSON.stringify({ action: 'set_next_start', starts_at: null }),
        }).then(({ status }) => status);
      await expect.poll(post, { ...SLOW, interval: 500 }).toBe(200);
    }
    const read = (id: string) => findTournament(club.db.sql, id);
    const flightsOver = async () =>
      (await read(flights)).days.filter(({ state }) => state === 'over').length;
    await expect.poll(flightsOver, SLOW).toBe(1);
    await startNext(flights);
    await expect.poll(flightsOver, SLOW).toBe(2);
    await expect
      .poll(async () => (await read(bracket)).round, SLOW)
      .toMatchObject({ number: 2, waiting: true });
    await expect.poll(() => listOpenDebts(club.db.sql, 1), SLOW).toEqual([]);

    const standings = () =>
      Promise.all([bracket, flights].map((id) => readAllStandings(club.db.sql, id)));
    const before = await standings();
    await stop('SIGKILL');
    await start();
    expect(await standings()).toEqual(before);

    // The commit that opens the first envelope is held at its last statement but one.
    const holder = postgres(await room.databaseUrl(), { max: 1 });
    await holder`begin`;
    await holder`lock table tournament_knockouts in share mode`;
    await startNext(flights);
    const blocked = () =>
      club.db
        .sql`select from pg_locks where not granted and relation = 'tournament_knockouts'::regclass`;
    await expect.poll(blocked, SLOW).toHaveLength(1);
    await stop('SIGKILL');
    await holder.end({ timeout: 0 });
    await start();

    await startNext(bracket);
    for (const id of [bracket, flights])
      await expect.poll(async () => (await read(id)).status, SLOW).toBe('completed');
    const total = (entries: Standing[], field: string) =>
      sumOf(entries.map((entry) => entry[field]));
    expect(
      (await standings()).map((entries) => [
        total(entries, 'prizeCents'),
        total(entries, 'bountiesCents'),
      ]),
    ).toEqual([
      [4000, 0],
      [3000, 3000],
    ]);
    expect(await audit(club.db)).toEqual([]);
  },
);
