import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { archiveHands } from '../../cli/archives/archive';
import { unarchiveHands } from '../../cli/archives/unarchive';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister } from '../../club/entries/register';
import { resetSecret } from '../../club/hands/reset-secret';
import { tallyNextHands } from '../../club/integrity/tally-hands';
import { contribute } from '../../club/shuffle/contribute';
import { countSomeHands } from '../../club/stats/count';
import { saveTemplate } from '../../club/templates/save';
import { createEvent, createTournament } from '../../club/tournaments/save';
import { checkBooks } from '../../db/audit/audit';
import { checkFingerprint } from '../../db/fingerprint';
import { findHand } from '../../db/hands/read';
import { readContributions } from '../../db/shuffle/contributions';
import { findOwnPart, findShuffle, listContributions } from '../../db/shuffle/published';
import { readDealtHands, readShuffleRecord } from '../../db/shuffle/record';
import { openSecret } from '../../db/shuffle/secret';
import { readTerms } from '../../db/tournaments/terms';
import { DEFAULTS, eventSchema } from '../../engine/event/settings';
import { refuse } from '../../engine/outcome';
import { checkRecord } from '../../engine/shuffle/check';
import { writePhh } from '../../files/hands/phh/write';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { computePayouts } from '../../jobs/compute-payouts';
import { revealShuffles } from '../../jobs/reveal-shuffles';
import { scheduleRecurring } from '../../jobs/schedule-recurring';
import { startTournaments } from '../../jobs/start-tournaments';
import { createSealer } from '../../runtime/sealing';
import { inHours, ok, useClub } from '../db/club';
import { roomTest, type CardRoom } from '../play/card-room';
import { arrive, nextTurn } from '../play/player';
import { tempFolder } from '../support/temp-folder';
import { contributionsHash, deckKey, deckOf, sha256 } from './from-the-doc';

const valueOf = (digit: number) => String(digit).repeat(64);

async function checkable(room, input = {}): Promise<string> {
  const settings = room.settings({ checkableShuffle: true, actionSeconds: 600, ...input });
  return ok(await createTournament(room, settings, room.sealer)).id;
}

async function secretOf({ db, sealer }, id: string): Promise<string> {
  const [row] =
    await db.sql`select sealed_secret from private.shuffles where tournament_id = ${id}`;
  return openSecret(sealer, id, row.sealedSecret);
}

async function verdictOn({ db }, id: string) {
  return checkRecord(readShuffleRecord(db.sql, { id, name: '' }, await findShuffle(db.sql, id)));
}

async function gathered<T>(batches: AsyncIterable<T[]>): Promise<T[]> {
  const all: T[] = [];
  for await (const batch of batches) all.push(...batch);
  return all;
}

/** Every table of every schema of ours in which this text, or these bytes, can be read. */
async function tablesHolding({ db }, text: string): Promise<string[]> {
  const rows = await db.sql`
    select tablename from pg_tables where schemaname in ('public', 'private') and strpos(
      query_to_xml(format('select t::text from %I.%I t', schemaname, tablename), true, false, '')::text,
      ${text}) > 0`;
  return rows.map((row) => row.tablename);
}

describe('before the start', () => {
  const club = useClub();
  const shuffleOf = (id: string) => findShuffle(club.db.sql, id);
  const edit = (id: string, input) => club.edit(id, { ...DEFAULTS, ...club.settings(input) });

  test('the hash of a secret is published, and the secret is stored only sealed', async () => {
    const id = await checkable(club);
    const secret = await secretOf(club, id);
    expect(await shuffleOf(id)).toMatchObject({ commitment: sha256(secret), reveal: null });
    expect(await tablesHolding(club, sha256(secret))).toEqual(['shuffles']);
    expect(await tablesHolding(club, secret)).toEqual([]);
    expect(await shuffleOf(await club.event())).toBeNull();
  });

  test('a copy, and each event of a template, has a secret of its own', async () => {
    const { db, adminId } = club;
    const original = await readTerms(db.sql, await checkable(club, { name: 'Again' }));
    ok(await createEvent(club, adminId, original.settings));
    const { startsAt, ...terms } = eventSchema.parse(
      club.settings({ name: 'Again', checkableShuffle: true }),
    );
    const recurrence = {
      cadence: 'weekly',
      weekdays: [2, 4, 6],
      time: '20:00',
      from: '2020-01-01',
    };
    ok(
      await saveTemplate(club, adminId, null, {
        terms,
        recurrence,
        leadDays: 7,
        targetTemplateId: null,
      }),
    );
    await scheduleRecurring(club);

    const made = await db.sql`select id from tournaments where name = 'Again'`;
    const secrets = await Promise.all(made.map(({ id }) => secretOf(club, id)));
    expect(made.length).toBeGreaterThan(3);
    expect(new Set(secrets).size).toBe(made.length);
  });

  test('an edit keeps the secret, and the shuffle is fixed once somebody has registered', async () => {
    const id = await checkable(club);
    const { commitment } = await shuffleOf(id);
    ok(await edit(id, { checkableShuffle: true, name: 'Renamed' }));
    expect((await shuffleOf(id)).commitment).toBe(commitment);
    ok(await edit(id, {}));
    expect(await shuffleOf(id)).toBeNull();
    ok(await edit(id, { checkableShuffle: true }));
    expect((await shuffleOf(id)).commitment).not.toBe(commitment);

    const ordinary = await club.event();
    for (const each of [id, ordinary]) await club.fill(each, 1);
    const fixed = { problems: { checkableShuffle: expect.stringContaining('is fixed') } };
    expect(await edit(id, {})).toMatchObject(fixed);
    expect(await edit(ordinary, { checkableShuffle: true })).toMatchObject(fixed);
  });

  test('a contribution comes with a registration or after it, and leaves with it', async () => {
    const { db } = club;
    const [tournamentId, userId] = [await checkable(club), await club.member()];
    const me = { tournamentId, userId };
    const mine = async () => (await findOwnPart(db.sql, tournamentId, userId)).contribution;
    expect(await contribute(club, { ...me, value: valueOf(1) })).toEqual(refuse('not-registered'));
    ok(await register(club, { ...me, contribution: valueOf(2) }));
    await register(club, { ...me, contribution: valueOf(3) });
    expect(await mine()).toBe(valueOf(2));
    expect((await listContributions(db.sql, tournamentId)).rows).toEqual([]);

    ok(await unregister(club, me));
    ok(await register(club, me));
    expect(await mine()).toBeNull();
    ok(await contribute(club, { ...me, value: valueOf(4) }));
    expect(await mine()).toBe(valueOf(4));

    const elsewhere = { tournamentId: await club.event(), userId };
    ok(await register(club, { ...elsewhere, contribution: valueOf(5) }));
    expect(await contribute(club, { ...elsewhere, value: valueOf(5) })).toEqual(
      refuse('not-checkable'),
    );
  });

  test('an event that is called off reveals its secret, and no other does', async () => {
    const id = await checkable(club);
    const secret = await secretOf(club, id);
    await club.cancel(id);
    await revealShuffles(club);
    const revealed = await club.db.sql`
      select revealed_secret from private.shuffles where revealed_secret is not null`;
    expect([...revealed]).toEqual([{ revealedSecret: secret }]);
    expect(await verdictOn(club, id)).toMatchObject({ ok: true, hands: 0 });
    await club.expectSound();
  });
});

/** Three players in their first hand, of whom two contributed. */
async function inPlay(room: CardRoom) {
  const id = await checkable(room, {
    startsAt: new Date(),
    lateRegSeconds: 3600,
    prizes: { kind: 'winner-takes-all' },
  });
  const ids = await room.members(3);
  const contributions = ids.slice(1).map((player, index) => ({ player, value: valueOf(index) }));
  ok(await register(room, { tournamentId: id, userId: ids[0] }));
  for (const { player, value } of contributions) {
    ok(await register(room, { tournamentId: id, userId: player, contribution: value }));
  }
  const players = ids.map((playerId) => arrive(room, id, playerId));
  const worker = room.manualWorker();
  await startTournaments(worker.parts, worker.hosts);
  await resume(worker.hosts, players, 1);
  const secret = await secretOf(room, id);
  return { id, players, secret, seed: { eventId: id, secret, contributions }, ...worker };
}

async function resume(hosts, players, hand: number) {
  await expect.poll(() => hosts.all()[0].t.connected.size).toBe(3);
  advanceBlinds(hosts);
  const sees = (player) => player.table()?.own?.hand === hand && !player.summary()?.pause;
  await expect.poll(() => players.every(sees)).toBe(true);
}

async function foldHand(players, hand: number) {
  for (let folds = 0; folds < 2; folds++) {
    const [next] = await nextTurn(players);
    const command = next.command({ type: 'fold' });
    expect(await next.send(command)).toBeNull();
    await expect.poll(() => next.table().turn?.number !== command.turn).toBe(true);
  }
  await expect.poll(() => players.every((p) => p.table().own?.hand === hand + 1)).toBe(true);
}

function expectCardsOf(players, deck: string[]) {
  for (const player of players) {
    const { own, hand } = player.table();
    const place = hand.players.findIndex(({ seat }) => seat === own.seat);
    expect(own.cards).toEqual([deck[place], deck[3 + place]]);
  }
}

roomTest(
  'an event deals the method’s decks through a change of host, and then proves it',
  async (room) => {
    const { sql } = room.db;
    const { id, players, secret, seed, hosts, parts } = await inPlay(room);
    const key = deckKey(seed);
    expectCardsOf(players, deckOf(key, 1, 1));

    const [late] = await room.members(1);
    ok(await register(room, { tournamentId: id, userId: late, contribution: valueOf(9) }));
    const again = { tournamentId: id, userId: players[0].playerId, value: valueOf(9) };
    expect(await contribute(room, again)).toEqual(refuse('already-started'));
    expect(await findOwnPart(sql, id, late)).toEqual({ contribution: null, late: true });
    expect(await findOwnPart(sql, id, again.userId)).toEqual({ contribution: null, late: false });
    expect((await findShuffle(sql, id)).contributionsHash).toBe(contributionsHash(seed));

    await hosts.handOver();
    const next = room.manualWorker().hosts;
    await next.adoptOrphans();
    await resume(next, players, 1);
    expectCardsOf(players, deckOf(key, 1, 1));
    await foldHand(players, 1);
    expectCardsOf(players, deckOf(key, 1, 2));

    await revealShuffles(parts);
    const asVisitor = () => findHand(sql, room.sealer, { tournamentId: id, number: 1 }, null);
    expect((await asVisitor()).cards).toEqual([null, null, null]);
    expect(await tablesHolding(room, secret)).toEqual([]);
    const heard = JSON.stringify([
      players.map((p) => p.received),
      room.logged,
      await room.details(id),
    ]);
    for (const hidden of [secret, key]) expect(heard).not.toContain(hidden);

    expect(await room.floor(id, { type: 'cancel', refund: true })).toBeNull();
    await Promise.all([revealShuffles(parts), revealShuffles(parts)]);
    expect((await findShuffle(sql, id)).reveal).toMatchObject({ secret, hands: 2 });
    expect(await verdictOn(room, id)).toMatchObject({ ok: true, hands: 2, voidHands: 1 });
    for (const read of [readDealtHands, readContributions]) {
      expect(await gathered(read(sql, id, 1))).toEqual(await gathered(read(sql, id)));
    }
    const deck = deckOf(key, 1, 1);
    expect(writePhh(await asVisitor())).toContain(`d dh p3 ${deck[2]}${deck[5]}`);
  },
);

roomTest(
  'a lost room secret renews a coming shuffle, ends a running one, and spares a revealed one',
  async (room) => {
    const { sql } = room.db;
    await checkFingerprint(sql, room.sealer.fingerprint);
    const { id, players, hosts, parts } = await inPlay(room);
    const done = await checkable(room, { startsAt: new Date() });
    ok(await addBots(room, done, 2));
    await startTournaments(parts, hosts);
    advanceBlinds(hosts);
    await expect.poll(() => sql`select from private.hands`).not.toHaveLength(0);
    await room.floor(done, { type: 'cancel', refund: true });
    // The bots may have played it out first, and then it ends with its prizes.
    await expect
      .poll(async () => {
        await computePayouts(parts, hosts);
        return (await room.details(done)).endedAt;
      })
      .not.toBeNull();
    await revealShuffles(parts);

    const coming = await checkable(room);
    const userId = players[0].playerId;
    ok(await register(room, { tournamentId: coming, userId, contribution: valueOf(1) }));
    const before = await findShuffle(sql, coming);

    await hosts.handOver();
    const sealer = createSealer('another secret');
    ok(await resetSecret(room.db, sealer));

    const commitment = sha256(await secretOf({ db: room.db, sealer }, coming));
    expect(commitment).not.toBe(before.commitment);
    expect(await findShuffle(sql, coming)).toMatchObject({
      commitment,
      replaced: true,
      contributions: 0,
    });
    expect((await room.feed(coming)).at(-1).text).toContain('replaced the shuffle’s secret');
    expect(await verdictOn(room, done)).toMatchObject({ ok: true });

    const next = room.manualWorker({ sealer });
    await next.hosts.adoptOrphans();
    await resume(next.hosts, players, 2);
    await room.floor(id, { type: 'cancel', refund: true });
    await revealShuffles(next.parts);
    expect(await findShuffle(sql, id)).toMatchObject({ lost: true, reveal: null });
  },
);

roomTest(
  'the workers reveal a finished event, and the audit then notices any change to it',
  async (room) => {
    const { sql } = room.db;
    const id = await checkable(room, {
      startsAt: new Date(),
      seatsPerTable: 3,
      startingStack: 300,
    });
    ok(await addBots(room, id, 7));
    const workers = room.startWorkers();
    await room.settled(id);
    await expect.poll(async () => (await findShuffle(sql, id)).reveal).not.toBeNull();
    await workers.stop();
    const { handsPlayed } = await room.details(id);
    expect(await verdictOn(room, id)).toMatchObject({ ok: true, hands: handsPlayed, voidHands: 0 });

    await checkBooks(room.db);
    expect((await checkBooks(room.db)).checked).toMatchObject({ events: 0, hands: 0 });
    expect((await checkBooks(room.db, { all: true })).checked.hands).toBe(handsPlayed);

    await sql`create table kept as select * from private.hands where number = ${handsPlayed}`;
    for (const [damage, says] of [
      ['set_byte(cards, 0, (get_byte(cards, 0) + 1) % 52)', /Hand 1: seat \d was dealt/],
      ['set_byte(cards, 0, get_byte(cards, 0) + 52)', /Its record cannot be read/],
      ['set_byte(cards, 0, (get_byte(cards, 0) + 51) % 52)', null],
    ]) {
      await sql.unsafe(`update private.opened_cards set cards = ${damage} where number = 1`);
      const problem = {
        check: 'hands-follow-the-shuffle',
        message: says && expect.stringMatching(says),
      };
      expect((await checkBooks(room.db)).problems).toEqual(says ? [problem] : []);
    }
    await sql`delete from private.hands where number = ${handsPlayed}`;
    expect((await checkBooks(room.db)).problems.at(-1).message).toContain(
      `Hand ${handsPlayed} is missing`,
    );
    await sql`insert into private.hands overriding system value select * from kept`;

    // Archived hands are not missing ones, and they check again once they are back.
    while ((await countSomeHands(room)) > 0);
    while (await tallyNextHands(room, expect.unreachable));
    const file = join(await tempFolder(), 'old.hands');
    expect((await archiveHands(room.db, file, { before: inHours(1) })).archived).toHaveLength(1);
    expect((await checkBooks(room.db, { all: true })).problems).toEqual([]);
    await expect(verdictOn(room, id)).rejects.toThrow('archived');
    await unarchiveHands(room.db, file);
    expect(await verdictOn(room, id)).toMatchObject({ ok: true, hands: handsPlayed });
  },
);
