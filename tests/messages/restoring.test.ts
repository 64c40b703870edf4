import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUp } from '../../cli/backup/back-up';
import { readCalendarToken, renewCalendarLink } from '../../club/calendar/links';
import { resetSecret } from '../../club/hands/reset-secret';
import { resumeSending, testDestination } from '../../club/messages/destinations';
import { pushKeysOf } from '../../club/messages/devices';
import { createTournament } from '../../club/tournaments/save';
import { checkFingerprint } from '../../db/fingerprint';
import { listDestinations } from '../../db/messages/destinations';
import { createSealer } from '../../runtime/sealing';
import { pushedDatabase, restoreTo, SECRET } from '../backup/databases';
import { inHours, ok, useClub } from '../db/club';
import { tempFolder } from '../support/temp-folder';
import { outboxOf } from './rig';

const club = Object.assign(useClub(), { sealer: createSealer(SECRET) });
const outbox = outboxOf(club);

test('a restored room sends nothing until an admin says so, and then nothing from before', async () => {
  await checkFingerprint(club.db.sql, club.sealer.fingerprint);
  const hook = await outbox.destination('webhook');
  hook.replies.push([500]);
  await club.event({ name: 'Being retried', startsAt: inHours(5) });
  await outbox.flush();
  await club.event({ name: 'Not yet addressed', startsAt: inHours(5) });
  const file = join(await tempFolder(), 'room.backup');
  await backUp(club.db, file, { sealingSecret: SECRET });

  const target = await pushedDatabase();
  await restoreTo(target, file);
  const restored = { ...club, db: target.db };
  const itsOutbox = outboxOf(restored);
  ok(await createTournament(restored, club.settings({ name: 'Since', startsAt: inHours(5) })));
  await itsOutbox.skip(10);
  await itsOutbox.flush();
  expect(await testDestination(restored, hook.act)).toMatchObject({ refusal: 'held' });
  expect(hook.taken).toEqual([]);

  await resumeSending(restored, club.adminId);
  await itsOutbox.flush();
  expect(hook.taken.map(({ json }) => json.data.tournament.name)).toEqual(['Since']);
});

test('a copy without the key holds no address, and a new secret forgets them all', async () => {
  await checkFingerprint(club.db.sql, club.sealer.fingerprint);
  const chat = await outbox.destination('discord');
  await outbox.device(chat, club.adminId);
  await renewCalendarLink(club, club.adminId);
  const oldKeys = await pushKeysOf(club);
  const sealedValues = () => club.db.sql`
    select encode(sealed_target, 'hex') as value from private.destinations
    where sealed_target is not null
    union all select encode(sealed_subscription, 'hex') from private.push_devices
    union all select encode(sealed_private_key, 'hex') from private.push_keys
    union all select encode(sealed_token, 'hex') from private.calendar_links`;
  const secrets = await sealedValues();
  expect(secrets.length).toBeGreaterThanOrEqual(4);

  const file = join(await tempFolder(), 'copy.backup');
  await backUp(club.db, file, { sealingSecret: null });
  const text = gunzipSync(await readFile(file)).toString();
  expect(secrets.filter(({ value }) => text.includes(value))).toEqual([]);

  const renewed = { ...club, sealer: createSealer('another secret') };
  ok(await resetSecret(club.db, renewed.sealer));
  expect(await sealedValues()).toEqual([]);
  expect((await listDestinations(club.db.sql)).at(-1)).toMatchObject({
    name: 'discord',
    state: 'lost',
  });
  expect(await testDestination(renewed, chat.act)).toMatchObject({ refusal: 'address-lost' });
  expect(await readCalendarToken(renewed, club.adminId)).toBeNull();
  expect((await pushKeysOf(renewed)).publicKey).not.toBe(oldKeys.publicKey);
});
