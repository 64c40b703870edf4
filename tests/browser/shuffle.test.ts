import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { addBots } from '../../club/entries/add-bots';
import { register } from '../../club/entries/register';
import { openSession } from '../../db/members/sessions';
import { findShuffle } from '../../db/shuffle/published';
import { openSecret } from '../../db/shuffle/secret';
import { SOCKET_PATH } from '../../live/protocol';
import { createSealer } from '../../runtime/sealing';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { ok } from '../db/club';
import { arrive } from '../play/player';
import { partsOf, TAMPERINGS, textOf } from '../shuffle/records';
import { lacks } from '../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from './club-room';

describe.skipIf(lacks('chromium', 'the test of the checkable shuffle'))(
  'a checkable shuffle',
  () => {
    const club = useClubRoom({ SHUFFLEUP_PACE: '0' });

    async function sealedSecret(): Promise<string> {
      const { secrets } = await readDataFolder(dataPaths(club.room.dataDir));
      const [row] = await club.db.sql`select tournament_id, sealed_secret from private.shuffles`;
      return openSecret(createSealer(secrets.sealingSecret), row.tournamentId, row.sealedSecret);
    }

    test('players add randomness, find it published, and check every hand afterwards', async () => {
      const { sql } = club.db;
      const admin = await club.visit('/admin/tournaments/new', 'desktop', club.adminId);
      await fill(admin, { Name: 'Open book', 'Starting stack': '200' });
      await admin.locator('summary', { hasText: 'Shuffle' }).click();
      await see(admin.getByText('all folded cards become public')).toBeVisible();
      await admin.getByLabel('Let players check the shuffle').check();
      await admin.locator('main form button[type=submit]').click();
      await admin.waitForURL(/tournaments\/[0-9a-f-]{36}$/);
      const id = admin.url().slice(-36);
      const path = `/tournaments/${id}`;
      const secret = await sealedSecret();

      const annId = await club.member('Ann');
      const ann = await club.device('phone', annId);
      // As over plain HTTP.
      await ann.addInitScript(() => delete Crypto.prototype.subtle);
      await open(ann, path);
      await see(ann.getByText((await findShuffle(sql, id)).commitment)).toBeVisible();
      await press(ann, 'Register');
      await see(ann.getByRole('dialog')).toContainText('everybody can see your folded cards');
      await press(ann, 'Confirm');
      await see(ann.getByRole('button', { name: 'Unregister' })).toBeVisible();
      await ann.getByRole('link', { name: 'About this shuffle' }).click();
      await see(
        ann.getByText('The room holds the contribution that this browser made'),
      ).toBeVisible();

      // Entered without a browser, as a satellite's winner is.
      ok(await register(club, { tournamentId: id, userId: club.adminId }));
      await open(admin, path);
      await admin.getByRole('link', { name: 'Add my randomness' }).click();
      await press(admin, 'Add my randomness');
      await press(admin, 'Add it');
      await see(
        admin.getByText('The room holds the contribution that this browser made'),
      ).toBeVisible();

      ok(await addBots(club, id, 3));
      // The first hand waits for its players, so the event cannot end before the test has looked.
      await sql`update tournaments set action_seconds = 600, disconnect_seconds = 600 where id = ${id}`;
      const { request } = admin.context();
      await club.startNow(id);
      await see(ann.getByText('this browser made is in the published list')).toBeVisible();

      for (const address of [
        ...['', '.data', '/shuffle', '/shuffle.data', '/shuffle.jsonl', '/contributions.txt'].map(
          (end) => path + end,
        ),
        ...[`/api/v1${path}`, `/admin${path}`, `/admin${path}/edit`, '/admin/log'],
        ...[`/fresh${path}`, `/fresh${path}/shuffle`, `/fresh/admin${path}`],
      ]) {
        see(await (await request.get(address)).text()).not.toContain(secret);
      }
      see(JSON.stringify(club.room.process.output)).not.toContain(secret);

      const room = { socketUrl: () => club.room.url.replace('http', 'ws') + SOCKET_PATH };
      for (const playerId of [annId, club.adminId]) {
        const [cookie] = sessionCookie(await openSession(sql, playerId), false).split(';');
        arrive(room, id, playerId, { cookie }).playBy(({ call }) => ({
          type: call ? 'fold' : 'check',
        }));
      }
      await see(ann.getByText(secret)).toBeVisible({ timeout: 100_000 });
      await press(ann, 'Check every hand');
      await see(ann.getByText(/^Passed: \d+ hands? checked/)).toBeVisible();
      await expectWellMade(ann);

      const downloading = ann.waitForEvent('download');
      await ann.getByRole('link', { name: 'Download the record' }).click();
      const file = await (await downloading).path();
      see(await club.room.cli(['verify', file])).toMatchObject({ status: 0, stderr: '' });

      const record = await readFile(file, 'utf8');
      for (const [, change, says] of TAMPERINGS) {
        const parts = partsOf(record);
        change(parts);
        await admin
          .context()
          .route('**/shuffle.jsonl', (route) => route.fulfill({ body: textOf(parts) }), {
            times: 1,
          });
        await open(admin, `${path}/shuffle`);
        await press(admin, 'Check every hand');
        await see(admin.getByText(/^Failed: /)).toBeVisible();
        await see(admin.getByRole('list', { name: 'Problems' })).toContainText(says);
      }

      // The room's answer once the hands have been archived under an open page.
      await admin.context().route('**/shuffle.jsonl', (route) => route.fulfill({ status: 410 }));
      await press(admin, 'Check every hand');
      await see(admin.getByText('The hands of this event have been archived')).toBeVisible();

      await open(admin, `${path}/hands/1?public`);
      await see(admin.getByText('It shows every card')).toBeVisible();
    });
  },
);
