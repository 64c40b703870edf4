import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect } from 'vitest';
import { audit } from '../../db/audit/audit';
import { adjustWallet } from '../../db/credits/grants';
import { listTickets } from '../../db/credits/tickets';
import { readBalance } from '../../db/credits/wallet';
import { register } from '../../db/entries/register';
import { joinClub } from '../../db/members/join';
import { issueLink } from '../../db/members/links';
import type { Database } from '../../db/pool';
import { listStructures, seedStructures } from '../../db/structures/structures';
import { createTournament } from '../../db/tournaments/create';
import type { TournamentInput } from '../../db/tournaments/settings';
import { createTestDatabase, type TestDatabase } from '../support/database';

export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000);
export const tokenOf = (path: string) => path.split('/').at(-1) as string;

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
    db: undefined as unknown as Database,
    url: '',
    adminId: '',
    structureId: '',

    async member(name = `Player ${++members}`, token?: string) {
      const userId = randomUUID();
      ok(await joinClub(club.db, { userId, name, token }));
      return userId;
    },
    async members(count: number) {
      const ids: string[] = [];
      while (ids.length < count) ids.push(await club.member());
      return ids;
    },
    /** A 10+1 MTT that starts in an hour, unless told otherwise. */
    settings: (input: Partial<TournamentInput> = {}): TournamentInput => ({
      name: 'Friday',
      structureId: club.structureId,
      startsAt: input.type === 'SNG' ? null : inHours(1),
      buyInCents: 1000,
      feeCents: 100,
      ...input,
    }),
    async event(input: Partial<TournamentInput> = {}) {
      return ok(await createTournament(club.db, club.settings(input))).id;
    },
    /** Registers this many new members, and returns them in their order of entry. */
    async fill(tournamentId: string, count: number) {
      const ids = await club.members(count);
      for (const userId of ids) ok(await register(club.db, { tournamentId, userId }));
      return ids;
    },
    async adjust(
      memberId: string,
      type: 'grant' | 'removal' | 'ticket-grant',
      amountCents: number,
    ) {
      const act = { adminId: club.adminId, memberId, reason: 'A test', key: randomUUID() };
      ok(await adjustWallet(club.db, { ...act, type, amountCents }));
    },
    balance: (userId: string) => readBalance(club.db.sql, userId),
    tickets: async (userId: string) =>
      (await listTickets(club.db.sql, userId)).map((ticket) => ticket.valueCents),
    expectSound: async () => expect(await audit(club.db)).toEqual([]),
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
