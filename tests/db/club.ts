import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { adjustWallet } from '../../club/credits/grants';
import { register } from '../../club/entries/register';
import type { FloorAct } from '../../club/floor/acts';
import { actOnFloor } from '../../club/floor/perform';
import { joinClub } from '../../club/members/join';
import { seedStructures } from '../../club/structures/save';
import { createTournament, editEvent } from '../../club/tournaments/save';
import { checkBooks } from '../../db/audit/audit';
import { listTickets } from '../../db/credits/tickets';
import { readBalance } from '../../db/credits/wallet';
import { issueLink } from '../../db/members/links';
import type { Database } from '../../db/pool';
import { listStructures } from '../../db/structures/structures';
import type { EventInput, EventSettings } from '../../engine/event/settings';
import { createLocalBus, type Subject } from '../../live/bus';
import { createLogger } from '../../runtime/log';
import { createSealer } from '../../runtime/sealing';
import { createTestDatabase, type TestDatabase } from '../support/database';

export const TEST_SECRET = 'a sealing secret that is only for tests';

export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000);
export const tokenOf = (path: string) => path.split('/').at(-1) as string;

function rethrow(error: unknown): never {
  throw error;
}

/** What commands need. A room that is served from this database hears none of their notices. */
export const servicesOn = (db: Database, sealer = createSealer(TEST_SECRET)) => ({
  db,
  sealer,
  bus: createLocalBus(rethrow),
  accounts: { deleteAccount: async () => ({ ok: true as const }) },
  log: createLogger('silent'),
});

/** Unwraps an outcome that the test needs to have succeeded. */
export function ok<T extends { ok: boolean }>(outcome: T): Extract<T, { ok: true }> {
  expect(outcome).toMatchObject({ ok: true });
  return outcome as Extract<T, { ok: true }>;
}

/** A room with its structures and an admin, shared by the tests of one file or one `describe`. */
export function useClub() {
  let database: TestDatabase;
  let members = 0;

  const club = {
    ...servicesOn(undefined as unknown as Database),
    url: '',
    adminId: '',
    structureId: '',

    async member(name = `Player ${++members}`, token?: string) {
      const userId = randomUUID();
      ok(await joinClub(club, { userId, name, token }));
      return userId;
    },
    async members(count: number) {
      const ids: string[] = [];
      while (ids.length < count) ids.push(await club.member());
      return ids;
    },
    /** A 10+1 MTT that starts in an hour, unless told otherwise. */
    settings: (input: Partial<EventInput> = {}): EventInput => ({
      name: 'Friday',
      structureId: club.structureId,
      startsAt: input.type === 'SNG' ? null : inHours(1),
      buyInCents: 1000,
      feeCents: 100,
      ...input,
    }),
    async event(input: Partial<EventInput> = {}) {
      return ok(await createTournament(club, club.settings(input))).id;
    },
    /** Registers this many new members, and returns them in their order of entry. */
    async fill(tournamentId: string, count: number) {
      const ids = await club.members(count);
      for (const userId of ids) ok(await register(club, { tournamentId, userId }));
      return ids;
    },
    async adjust(
      memberId: string,
      type: 'grant' | 'removal' | 'ticket-grant',
      amountCents: number,
    ) {
      const act = { adminId: club.adminId, memberId, reason: 'A test', key: randomUUID() };
      ok(await adjustWallet(club, { ...act, type, amountCents }));
    },
    act: (id: string, act: FloorAct, staffId?: string) =>
      actOnFloor(club, staffId ?? club.adminId, id, act),
    async cancel(id: string) {
      ok(await club.act(id, { intent: 'cancel', how: 'refund' }));
    },
    edit: (id: string, sent: Partial<EventSettings>) => editEvent(club, club.adminId, id, sent),
    /** What is published on the subject from now on. */
    hear<Message>(subject: Subject<Message>) {
      const heard: Message[] = [];
      onTestFinished(club.bus.subscribe(subject, (message) => heard.push(message)));
      return heard;
    },
    balance: (userId: string) => readBalance(club.db.sql, userId),
    tickets: async (userId: string) =>
      (await listTickets(club.db.sql, userId)).map((ticket) => ticket.valueCents),
    expectSound: async () => expect((await checkBooks(club.db)).problems).toEqual([]),
  };

  beforeAll(async () => {
    database = await createTestDatabase();
    Object.assign(club, { db: database.db, url: database.url });
    await seedStructures(club.db);
    club.structureId = (await listStructures(club.db.sql))[0].id;
    club.adminId = await club.member(
      'Owner',
      tokenOf(await issueLink(club.db.sql, { kind: 'admin' })),
    );
  });
  afterAll(() => database.drop());
  return club;
}
