import { expect, test } from 'vitest';
import { listAdminActs } from '../../club/log/read';
import { changeMember, closeAccount, renameMember } from '../../club/members/manage';
import type { Sql } from '../../db/pool';
import { roomTest } from '../play/card-room';
import { arrive, gather, nextTurn, shove } from '../play/player';
import { ok, useClub } from './club';

const club = useClub();

/** The tables in which any row holds this text. */
async function tablesHolding(sql: Sql, text: string): Promise<string[]> {
  const tables = await sql`
    select schemaname, tablename from pg_tables where schemaname in ('public', 'private') order by 2`;
  const holding = [];
  for (const { schemaname, tablename } of tables) {
    const rows = await sql`
      select from ${sql(schemaname)}.${sql(tablename)} r where strpos(r::text, ${text}) > 0`;
    if (rows.length > 0) holding.push(tablename);
  }
  return holding;
}

roomTest('closing an account takes its names, old and new, out of every table', async (room) => {
  const { sql } = room.db;
  const id = await room.dueEvent({ bountyCents: 400 });
  const [gone, stays] = [await room.member('Zed (Jr)'), await room.member('Zed (Sr)')];
  for (const memberId of [gone, stays]) {
    ok(
      await changeMember(
        room,
        { adminId: room.adminId, memberId },
        { type: 'set-role', role: 'director' },
      ),
    );
    ok(await room.act(id, { intent: 'register', memberId }, memberId));
    ok(await room.act(id, { intent: 'announce', text: 'Pizza' }, memberId));
  }
  room.startWorkers();
  for (const playerId of [gone, stays]) arrive(room, id, playerId).playBy(shove);
  await room.settled(id);
  await sql`
    insert into private.idempotency_keys (user_id, key_hash, request_hash, answer)
    values (${room.adminId}, '', '', ${sql.json({ id: gone, name: 'Zed (Jr)' })})`;
  ok(await renameMember(room, gone, 'Zed (III)'));
  ok(await renameMember(room, gone, 'Al', room.adminId));
  expect(await tablesHolding(sql, 'Zed (Jr)')).toEqual(['idempotency_keys', 'tournament_events']);
  expect(await tablesHolding(sql, 'Zed (III)')).toEqual(['logged_names']);

  // Both go, so that the one who knocked the other out is among them.
  ok(await closeAccount(room, gone));
  expect(await room.feed(id)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ by: 'Former member', text: 'registered Former member' }),
      expect.objectContaining({ by: 'Zed (Sr)', text: 'registered Zed (Sr)' }),
    ]),
  );
  ok(await closeAccount(room, stays));
  expect(await tablesHolding(sql, 'Zed')).toEqual([]);
  expect((await listAdminActs(sql, { memberId: gone })).rows.map((act) => act.text)).toEqual([
    'renamed Former member to Former member',
    'registered Former member',
    'made Former member a director',
  ]);
  await expect(sql`update private.admin_acts set facts = '{}'`).rejects.toThrow('append-only');
});

roomTest(
  'a name that is erased during play leaves the running event, and its host',
  async (room) => {
    const { id, players } = await gather(room, 2);
    const memberId = await room.member('Zed');
    ok(
      await changeMember(
        room,
        { adminId: room.adminId, memberId },
        { type: 'set-role', role: 'director' },
      ),
    );
    room.startWorkers();
    await nextTurn(players);
    ok(await room.act(id, { intent: 'announce', text: 'Pizza' }, memberId));
    await expect.poll(() => JSON.stringify(players[0].received)).toContain('Zed');

    ok(await closeAccount(room, memberId));
    const watcher = arrive(room, id);
    await expect.poll(() => JSON.stringify(watcher.received)).toContain('Pizza');
    expect(JSON.stringify(watcher.received)).not.toContain('Zed');
    for (const player of players) player.playBy(shove);
    await room.settled(id);
    expect(await tablesHolding(room.db.sql, 'Zed')).toEqual([]);
  },
);

test('a look-alike in small Greek or Cyrillic letters is taken, whichever came first', async () => {
  await club.member('Ava');
  const other = await club.member('пап');
  const third = await club.member();
  for (const name of ['ανα', 'Nan']) {
    expect(await renameMember(club, third, name)).toMatchObject({ refusal: 'name-taken' });
  }
  ok(await renameMember(club, other, 'Пап'));
  ok(await closeAccount(club, other));
  ok(await renameMember(club, third, 'Nan'));
});
