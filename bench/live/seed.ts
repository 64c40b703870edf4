import { randomUUID } from 'node:crypto';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { lockEvent, transact, type ClubServices } from '../../club/command';
import { enrol } from '../../club/entries/payments';
import { createTournament } from '../../club/tournaments/save';
import type { Database } from '../../db/pool';
import { hashToken, newToken } from '../../db/secrets';
import { insertStructure, listStructures } from '../../db/structures/structures';
import type { EventInput } from '../../engine/event/settings';
import { invariant, must } from '../../engine/invariant';
import { structureSchema, type StructureInput } from '../../engine/structures/schema';
import { HOUR_MS } from '../../engine/units';

export interface Member {
  id: string;
  cookie: string;
}

/** So deep that nobody busts, and the field holds its size. */
const STARTING_STACK = 10_000_000;

/** Members who are signed in, and have no Auth account. */
export async function seedMembers(db: Database, count: number): Promise<Member[]> {
  const members = Array.from({ length: count }, (_, index) => {
    const token = newToken();
    const hash = hashToken(token).toString('hex');
    return { id: randomUUID(), name: `player${index + 1}`, token, hash };
  });
  await db.sql`
    with member as (
      select * from json_to_recordset(${JSON.stringify(members)}::text::json)
        as m (id uuid, name text, hash text)
    ), profile as (
      insert into profiles (id, display_name, name_key) select id, name, name from member
    ), wallet as (
      insert into wallets (user_id) select id from member
    )
    insert into private.sessions (token_hash, user_id, expires_at)
    select decode(hash, 'hex'), id, now() + interval '1 day' from member`;
  return members.map(({ id, token }) => ({
    id,
    cookie: must(sessionCookie(token, false).split(';')[0]),
  }));
}

/** A deep freeroll that is not yet due, unless told otherwise. */
export async function createEvent(
  services: ClubServices,
  input: Partial<EventInput>,
): Promise<string> {
  const event = await createTournament(services, {
    name: 'Benchmark',
    structureId: input.structureId ?? must((await listStructures(services.db.sql))[0]).id,
    startsAt: new Date(Date.now() + HOUR_MS),
    startingStack: STARTING_STACK,
    guaranteeCents: 1000,
    ...input,
  });
  invariant(event.ok, 'the event is valid');
  return event.id;
}

export async function enter(
  services: ClubServices,
  id: string,
  members: readonly Member[],
): Promise<void> {
  await transact(services, async (work) => {
    const entrants = members.map((member) => ({ userId: member.id, from: 'wallet' as const }));
    await enrol(work, must(await lockEvent(work, id)), entrants);
  });
}

export function seedStructure(db: Database, levels: StructureInput['levels']): Promise<string> {
  return insertStructure(db.sql, structureSchema.parse({ name: 'Benchmark', levels }));
}
