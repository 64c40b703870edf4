/** An event's password and guest list, which are private. */
import type { EventSettings } from '../../engine/event/settings';
import { must } from '../../engine/invariant';
import type { Sql } from '../pool';

export async function writeAdmission(tx: Sql, id: string, settings: EventSettings): Promise<void> {
  const { passwordHash, guestIds } = settings;
  if (passwordHash !== null) {
    await tx`
      insert into private.event_passwords (tournament_id, password_hash)
      values (${id}, ${passwordHash})`;
  }
  if (guestIds !== null) {
    await tx`
      insert into private.event_guests (tournament_id, user_id)
      select ${id}, id from profiles where id = any(${guestIds}::uuid[])`;
  }
}

export async function readAdmission(
  sql: Sql,
  id: string,
  userId: string,
): Promise<{ isGuest: boolean; passwordHash: string | null }> {
  const [row] = await sql<{ isGuest: boolean; passwordHash: string | null }[]>`
    select exists (
        select from private.event_guests where tournament_id = ${id} and user_id = ${userId}
      ) as is_guest,
      (select password_hash from private.event_passwords where tournament_id = ${id}) as password_hash`;
  return must(row);
}
