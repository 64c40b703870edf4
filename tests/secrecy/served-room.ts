import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from 'vitest';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { register } from '../../club/entries/register';
import { joinClub } from '../../club/members/join';
import { createTournament } from '../../club/tournaments/save';
import { openSession } from '../../db/members/sessions';
import { connect, type Database } from '../../db/pool';
import { listStructures } from '../../db/structures/structures';
import type { EventInput } from '../../engine/event/settings';
import { SOCKET_PATH } from '../../live/protocol';
import { inHours, ok, servicesOn } from '../db/club';
import { arrive } from '../play/player';
import type { Env } from '../support/cli';
import { startRoom, type Room } from '../support/room';

export type ServedRoom = ReturnType<typeof useServedRoom>;
export type HeaderValues = Record<string, string>;

export interface Person {
  id: string | undefined;
  headers: HeaderValues;
}

export const VISITOR: Person = { id: undefined, headers: {} };

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

/** The real, built product for one file's tests, reached as a program would reach it. */
export function useServedRoom(env: Env = {}) {
  let members = 0;

  const served = {
    room: undefined as unknown as Room,
    db: undefined as unknown as Database,
    structureId: '',

    socketUrl: () => served.room.url.replace('http', 'ws') + SOCKET_PATH,
    log: () => served.room.process.output.stdout + served.room.process.output.stderr,
    loggedErrors: () => served.log().match(/^.*"level":"error".*$/gm) ?? [],

    async ask(path: string, init: RequestInit = {}): Promise<Answer> {
      const response = await fetch(served.room.url + path, { redirect: 'manual', ...init });
      return { status: response.status, headers: response.headers, text: await response.text() };
    },
    get: (path: string, headers: HeaderValues = {}) => served.ask(path, { headers }),
    post: (path: string, fields: Record<string, string>, headers: HeaderValues = {}) =>
      served.ask(path, { method: 'POST', body: new URLSearchParams(fields), headers }),

    /** Another session of the same member. */
    async device(id: string): Promise<Person> {
      const [cookie] = sessionCookie(await openSession(served.db.sql, id), false).split(';');
      return { id, headers: { cookie } };
    },
    /** Signed in, with a profile and no Auth account. */
    async person(profile: { role?: string; status?: string } = {}): Promise<Person> {
      const { sql } = served.db;
      const userId = randomUUID();
      ok(await joinClub(servicesOn(served.db), { userId, name: `Member ${++members}` }));
      await sql`update profiles set ${sql({ role: 'member', ...profile })} where id = ${userId}`;
      return served.device(userId);
    },
    /** An event in an hour, with a clock that no player runs out of by accident. */
    async event(input: Partial<EventInput> = {}) {
      const { db, structureId } = served;
      const usual = { name: 'Friday', structureId, startsAt: inHours(1), actionSeconds: 600 };
      return ok(await createTournament(servicesOn(db), { ...usual, buyInCents: 1000, ...input }))
        .id;
    },
    async start(people: Person[], input: Partial<EventInput> = {}) {
      const tournamentId = await served.event(input);
      for (const { id } of people)
        ok(await register(servicesOn(served.db), { tournamentId, userId: id }));
      await served.db.sql`update tournaments set starts_at = now() where id = ${tournamentId}`;
      return tournamentId;
    },
    arrive: (tournamentId: string, { id, headers }: Person) =>
      arrive(served, tournamentId, id, headers),
  };

  beforeAll(async () => {
    served.room = await startRoom({ env: { SHUFFLEUP_PACE: '0', ...env } });
    served.db = connect(await served.room.databaseUrl(), { max: 2 });
    served.structureId = (await listStructures(served.db.sql))[0].id;
  });
  afterAll(async () => {
    await served.db?.close();
    await served.room?.stop();
  });
  return served;
}
