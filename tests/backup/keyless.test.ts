import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUp } from '../../cli/backup/back-up';
import { changeInviteLink } from '../../club/members/links';
import { issueToken } from '../../club/tokens/tokens';
import { createTournament } from '../../club/tournaments/save';
import { audit } from '../../db/audit/audit';
import { checkFingerprint } from '../../db/fingerprint';
import { findHand } from '../../db/hands/read';
import { issueLink } from '../../db/members/links';
import { openSession } from '../../db/members/sessions';
import { loadTournament } from '../../db/play/load';
import { findSeed, openSecret } from '../../db/shuffle/secret';
import { hashOf } from '../../engine/shuffle/method';
import { createSealer } from '../../runtime/sealing';
import { listTables, ROOM_SCHEMAS } from '../../supabase/backup/catalog';
import { FROM_A_KEYLESS_COPY } from '../../supabase/backup/withheld';
import { inHours, ok, servicesOn } from '../db/club';
import { roomTest } from '../play/card-room';
import { arrive, nextTurn } from '../play/player';
import { tempFolder } from '../support/temp-folder';
import { pushedDatabase, restoreTo, SECRET } from './databases';

/** Columns that sound secret, and why an admin's copy may hold them. */
const HARMLESS = {
  'private.event_passwords.password_hash': 'an admin sets it, and can enter anybody without it',
  'private.hands.sealed_cards': 'finished, and sealed under the key that the copy lacks',
  'private.shuffles.revealed_secret': 'public, and set only once its event has ended',
  'private.void_hands.sealed_cards': 'of an event that has ended, and sealed under the same key',
  'public.tournament_entries.by_token': 'a flag',
  'public.tournaments.has_password': 'a flag',
  'public.tournaments.token_play': 'a flag',
};

test('each column that sounds secret is withheld from a copy without the key, or is harmless', async () => {
  const { db } = await pushedDatabase();
  const kept = (await listTables(db.sql, ROOM_SCHEMAS)).flatMap(({ name: table, columns }) => {
    const withheld = FROM_A_KEYLESS_COPY[table] ?? {};
    return columns
      .filter(({ name }) => /token|secret|sealed|password|seed\b/.test(name))
      .filter(({ name }) => withheld !== 'rows' && !(name in withheld))
      .map(({ name }) => `${table}.${name}`);
  });
  expect(kept.sort()).toEqual(Object.keys(HARMLESS));
});

roomTest(
  'a copy without the key holds no live card and lets nobody in, yet restores',
  async (room) => {
    const { db, adminId } = room;
    await checkFingerprint(db.sql, room.sealer.fingerprint);
    await openSession(db.sql, adminId);
    await issueLink(db.sql, { kind: 'reset', userId: adminId });
    await changeInviteLink(servicesOn(db), adminId, 'make');
    ok(await issueToken(servicesOn(db), { memberId: adminId, name: 'A script', scopes: ['read'] }));

    const checkable = async (startsAt: Date) =>
      ok(
        await createTournament(
          servicesOn(db),
          room.settings({ startsAt, checkableShuffle: true, actionSeconds: 600 }),
          room.sealer,
        ),
      ).id;
    const [id, comingId] = [await checkable(new Date()), await checkable(inHours(1))];
    const players = (await room.fill(id, 2)).map((playerId) => arrive(room, id, playerId));
    room.startWorkers();
    const [folder] = await nextTurn(players);
    await folder.send(folder.command({ type: 'fold' }));
    await expect.poll(() => folder.table().hand?.number).toBe(2);
    await nextTurn(players);

    const secrets = await db.sql<{ value: string }[]>`
    select encode(sealed_deck, 'hex') as value from private.open_hands
    union all select encode(sealed_secret, 'hex') from private.shuffles
    union all select encode(token_hash, 'hex') from private.sessions
    union all select encode(token_hash, 'hex') from private.one_time_links
    union all select encode(token_hash, 'hex') from private.api_tokens
    union all select unnest(array[invite_token, secret_fingerprint]) from private.room`;
    expect(secrets).toHaveLength(8);
    const file = join(await tempFolder(), 'copy.backup');
    await backUp(db, file, { sealingSecret: null });
    const text = gunzipSync(await readFile(file)).toString();
    expect(secrets.filter(({ value }) => text.includes(value))).toEqual([]);

    const target = await pushedDatabase();
    await expect(restoreTo(target, file)).rejects.toThrow('--void-hands');
    await restoreTo(target, file, { voidHands: true });
    const [{ sql }, sealer] = [target.db, createSealer(SECRET)];
    expect(await checkFingerprint(sql, sealer.fingerprint)).toBe(true);
    expect(await audit(target.db)).toEqual([]);

    const { stored, feed } = await loadTournament(sql, sealer, id, 10);
    expect(stored.tables).toMatchObject([{ openHand: null }]);
    expect(feed.map(({ event }) => event.text)).toContainEqual(expect.stringContaining('voided'));
    expect(await findSeed(sql, sealer, id)).toBeNull();
    const [coming] = await sql`select * from private.shuffles where tournament_id = ${comingId}`;
    expect(coming).toMatchObject({
      replaced: true,
      commitment: hashOf(openSecret(sealer, comingId, coming.sealedSecret)),
    });

    const firstHand = (key) => findHand(sql, key, { tournamentId: id, number: 1 }, folder.playerId);
    expect(await firstHand(sealer)).toMatchObject({ cardsLost: true });
    expect(await firstHand(room.sealer)).toMatchObject({ cardsLost: false });
  },
);
