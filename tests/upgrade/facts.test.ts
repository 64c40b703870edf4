import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { listAdminActs } from '../../club/log/read';
import { closeAccount } from '../../club/members/manage';
import { readClub } from '../../db/settings/club';
import { appendFeed, readFeed } from '../../db/tournaments/feed';
import { migrate } from '../../supabase/migrate';
import { FIRST_RELEASE } from '../../supabase/migration-files';
import { olderDatabase } from '../backup/databases';
import { ok, servicesOn } from '../db/club';

test('the sentences of 0.1.0 read as before, and lose a name when its account is closed', async () => {
  const { db, url } = await olderDatabase(FIRST_RELEASE.length);
  const { sql } = db;
  const [al, eventId] = [randomUUID(), randomUUID()];
  const lines = ['renamed Zed (Jr) to Al', 'gave Al 5 in credits: Also, Al won', 'registered Al'];
  await sql`insert into profiles (id, display_name, name_key) values (${al}, 'Al', 'al')`;
  await sql`insert into wallets (user_id) values (${al})`;
  await sql`insert into private.former_names (user_id, name) values (${al}, 'Zed (Jr)')`;
  await sql`
    with structure as (
      insert into blind_structures (name, levels) values ('Old', '[{"level": 1}]') returning id, levels
    ), event as (
      insert into tournaments (id, name, type, buy_in, blind_structure_id, levels, starts_at)
      select ${eventId}, 'Old', 'MTT', 0, id, levels, now() from structure
    ), registration as (
      insert into tournament_registrations (tournament_id, user_id) values (${eventId}, ${al}) returning id
    )
    insert into tournament_entries (tournament_id, user_id, registration_id)
    select ${eventId}, ${al}, id from registration`;
  for (const text of lines) {
    await sql`
      insert into private.admin_acts (admin_id, member_id, tournament_id, text)
      values (${al}, ${al}, ${eventId}, ${text})`;
  }
  await appendFeed(sql, eventId, { type: 'admin-act', by: 'Al', text: 'registered Al' });

  await migrate(url);
  const log = async () => (await listAdminActs(sql)).rows.map(({ text }) => text).reverse();
  const feed = async () => (await readFeed(sql, eventId)).rows[0].event;
  expect(await log()).toEqual(lines);
  expect(await feed()).toMatchObject({ by: 'Al', text: 'registered Al' });
  expect((await readClub(sql)).directorCapCents).toBeNull();

  ok(await closeAccount(servicesOn(db), al));
  expect(await log()).toEqual([
    'renamed Former member to Former member',
    'gave Former member 5 in credits: Also, Former member won',
    'registered Former member',
  ]);
  expect(await feed()).toMatchObject({ by: 'Former member', text: 'registered Former member' });
});
