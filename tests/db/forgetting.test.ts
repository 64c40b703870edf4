import { expect, test } from 'vitest';
import { announce } from '../../db/floor/before-start';
import { actOnEvent } from '../../db/floor/event-act';
import { registerMember } from '../../db/floor/players';
import { listAdminActs } from '../../db/log/acts';
import { closeAccount } from '../../db/members/close-account';
import { renameMember } from '../../db/members/manage';
import { appendFeed, readFeed } from '../../db/tournaments/feed';
import { ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

const club = useClub();

/** The tables in which any row holds this text. */
async function tablesHolding(text: string): Promise<string[]> {
  const { sql } = club.db;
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

test('closing an account takes its names, old and new, out of every table', async () => {
  const { sql } = club.db;
  const [gone, stays] = [await club.member('Zed (Jr)'), await club.member('Big Al')];
  const id = await club.event();
  const staff = { id: gone, name: 'Zed (Jr)' };
  for (const userId of [stays, gone])
    ok(await actOnEvent(club.db, staff, id, registerMember(userId)));
  ok(await actOnEvent(club.db, staff, id, announce(staff.name, 'Pizza')));
  await dealer(club.db, id).seat();
  await dealer(club.db, id).finish([stays], [gone]);
  await settleAll(club.db);

  const players = [
    { playerId: stays, name: 'Big Al', bot: false },
    { playerId: gone, name: 'Zed (Jr)', bot: false },
  ];
  await appendFeed(sql, id, { type: 'final-table', players });
  await sql`
    insert into private.hands
      (tournament_id, number, table_number, user_ids, record, sealed_cards, started_at)
    values (${id}, 1, 0, ${[stays, gone]}::uuid[], ${sql.json({ players })}, '', now())`;
  await sql`insert into private.shuffles (tournament_id, commitment) values (${id}, '')`;
  await sql`insert into private.void_hands values (${id}, 2, ${sql.json({ players })}, '')`;
  await sql`
    insert into private.idempotency_keys (user_id, key_hash, request_hash, answer)
    values (${club.adminId}, '', '', ${sql.json(staff)})`;
  ok(await renameMember(club.db, gone, 'Zeddy'));
  ok(await renameMember(club.db, gone, 'Al', club.adminId));
  expect(await tablesHolding('Zed')).toEqual([
    'admin_acts',
    'former_names',
    'hands',
    'idempotency_keys',
    'tournament_events',
    'void_hands',
  ]);

  ok(await closeAccount(club.db, gone));
  expect(await tablesHolding('Zed')).toEqual([]);
  const unnamed = [players[0], { ...players[1], name: 'Former member' }];
  for (const table of ['private.hands', 'private.void_hands']) {
    expect(await sql`select record from ${sql(table)}`).toEqual([{ record: { players: unnamed } }]);
  }
  expect((await readFeed(sql, id)).rows.map((item) => item.event)).toEqual([
    { type: 'final-table', players: unnamed },
    { type: 'announcement', by: 'Former member', text: 'Pizza' },
    { type: 'admin-act', by: 'Former member', text: 'registered Former member' },
    { type: 'admin-act', by: 'Former member', text: 'registered Big Al' },
  ]);
  expect((await listAdminActs(sql, { memberId: gone })).rows.map((act) => act.text)).toEqual([
    'renamed Former member to Former member',
    'registered Former member',
  ]);
  await expect(sql`update private.admin_acts set text = ''`).rejects.toThrow('append-only');
});

test('a look-alike in small Greek or Cyrillic letters is taken, whichever came first', async () => {
  await club.member('Ava');
  const other = await club.member('пап');
  const third = await club.member();
  for (const name of ['ανα', 'Nan']) {
    expect(await renameMember(club.db, third, name)).toMatchObject({ refusal: 'name-taken' });
  }
  ok(await renameMember(club.db, other, 'Пап'));
  ok(await closeAccount(club.db, other));
  ok(await renameMember(club.db, third, 'Nan'));
});
