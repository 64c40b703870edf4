import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { askHost } from '../../app/floor/in-play.server';
import { backUp } from '../../cli/backup/back-up';
import { direct } from '../../club/in-person/direct';
import type { DirectorCommand } from '../../club/in-person/orders';
import { audit } from '../../db/audit/audit';
import { readBalance } from '../../db/credits/wallet';
import { checkFingerprint } from '../../db/fingerprint';
import { connect, type Database } from '../../db/pool';
import { findListing } from '../../db/tournaments/listing';
import { startWorkers } from '../../jobs/workers';
import { createSealer } from '../../runtime/sealing';
import { ok, servicesOn, useClub } from '../db/club';
import { tempFolder } from '../support/temp-folder';
import { pushedDatabase, restoreTo, SECRET } from './databases';

const club = useClub();
const SLOW = { timeout: 60_000 };

/** Workers on this database, and the event's director. */
function directorAt({ db, url }: { db: Database; url: string }, id: string) {
  const services = servicesOn(db, createSealer(SECRET));
  const [leaseDb, playDb] = [connect(url, { max: 1 }), connect(url)];
  const workers = startWorkers({ ...services, db: playDb, leaseDb, pace: 0 });
  onTestFinished(async () => {
    await workers.stop();
    await Promise.all([leaseDb.close(), playDb.close()]);
  });
  const read = async () =>
    (await askHost(services.bus, await findListing(db.sql, id)))?.summary.inPerson;
  const act = async (command: DirectorCommand, key: string = randomUUID()) =>
    ok(await direct(services, club.adminId, id, { key, seen: (await read())?.revision, command }));
  return { read, act, hosted: () => expect.poll(read, SLOW).toBeTruthy() };
}

test('a night that is backed up half-way is undone, finished and paid in the restored room', async () => {
  await checkFingerprint(club.db.sql, createSealer(SECRET).fingerprint);
  const id = await club.event({
    ...{ format: 'in_person', bountyCents: 400, progressiveBounty: true },
    ...{ rebuySeconds: 3600, maxRebuys: 2, rebuyCents: 500, rebuyChips: 5000 },
  });
  const members = await club.fill(id, 3);
  const old = directorAt(club, id);
  await old.act({ type: 'enter', guestName: 'Walk-in' });
  await old.act({ type: 'draw' });
  await old.hosted();
  await old.act({ type: 'start' });
  const [ann, bob, cyd, guest] = (await old.read()).entries.map(({ entryId }) => entryId);
  await old.act({ type: 'rebuy', entryId: cyd }, 'sent twice');
  await old.act({ type: 'bust-out', entryId: guest, by: [bob] });
  await old.act({ type: 'bust-out', entryId: cyd, by: [bob] });
  await old.act({ type: 'correct', entryId: guest, went: { when: 'with', entryId: cyd } });

  const [file, target] = [join(await tempFolder(), 'room.backup'), await pushedDatabase()];
  await backUp(club.db, file, { sealingSecret: SECRET });
  await restoreTo(target, file);
  expect(await audit(target.db)).toEqual([]);

  const restored = directorAt(target, id);
  await restored.hosted();
  const night = await restored.read();
  expect(night).toEqual(await old.read());
  expect(night.entries.map(({ place }) => place)).toEqual([null, null, 3, 3]);
  await restored.act({ type: 'rebuy', entryId: cyd }, 'sent twice');
  await restored.act({ type: 'undo', act: night.acts.find(({ type }) => type === 'rebuy').number });
  await restored.act({ type: 'bust-out', entryId: bob, by: [ann] });
  await restored.act({ type: 'confirm' });

  // Ann has the pool of 24, and her own bounty with all of Bob's 8. Bob was paid half of two.
  await expect
    .poll(() => Promise.all(members.map((member) => readBalance(target.db.sql, member))), SLOW)
    .toEqual([98_900 + 2400 + 1200, 98_900 + 400, 98_900]);
  expect(await audit(target.db)).toEqual([]);
});
