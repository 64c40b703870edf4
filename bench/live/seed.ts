import { randomUUID } from 'node:crypto';
import { sessionCookie } from '../../app/auth/session-cookie.server';
import { enrol } from '../../db/entries/enrol';
import { hashToken, newToken } from '../../db/members/tokens';
import type { Database } from '../../db/pool';
import { listStructures } from '../../db/structures';
import { createTournament } from '../../db/tournaments/create';
import { lockTournament } from '../../db/tournaments/lock';
import { invariant, must } from '../../engine/invariant';
import { HOUR_MS } from '../../engine/units';

/** So deep that nobody busts, and the field holds its size. */
const STARTING_STACK = 10_000_000;

/** A freeroll that is not yet due, and the session cookie of each member who has entered it. */
export async function seedEvent(
  db: Database,
  players: number,
): Promise<{ id: string; cookies: string[] }> {
  const members = Array.from({ length: players }, (_, index) => {
    const token = newToken();
    return {
      id: randomUUID(),
      name: `player${index + 1}`,
      token,
      hash: hashToken(token).toString('hex'),
    };
  });
  await db.sql`
    with member as (
      select * from json_to_recordset(${JSON.stringify(members)}::text::json) as m (id uuid, name text, hash text)
    ), profile as (
      insert into profiles (id, display_name, name_key) select id, name, name from member
    ), wallet as (
      insert into wallets (user_id) select id from member
    )
    insert into private.sessions (token_hash, user_id, expires_at)
    select decode(hash, 'hex'), id, now() + interval '1 day' from member`;

  const event = await createTournament(db, {
    name: 'Benchmark',
    structureId: must((await listStructures(db.sql))[0]).id,
    startsAt: new Date(Date.now() + HOUR_MS),
    startingStack: STARTING_STACK,
    guaranteeCents: 100 * players,
  });
  invariant(event.ok, 'the event is valid');
  await db.transaction(async (tx) => {
    const entrants = members.map(({ id }) => ({ userId: id, from: 'wallet' as const }));
    await enrol(tx, must(await lockTournament(tx, event.id)), entrants);
  });
  // As autovacuum would have done in the hours that such a field takes to register.
  await db.sql`analyze`;
  const cookies = members.map(({ token }) => must(sessionCookie(token, false).split(';')[0]));
  return { id: event.id, cookies };
}
