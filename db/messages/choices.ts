import {
  PERSONAL_KINDS,
  usualKinds,
  type Choices,
  type PersonalKind,
  type Way,
} from '../../engine/messages/kinds';
import type { Sql } from '../pool';

export async function readChoices(sql: Sql, userId: string): Promise<Choices> {
  const made = await sql<{ way: Way; kind: string; wanted: boolean }[]>`
    select way, kind, wanted from private.message_choices where user_id = ${userId}`;
  const wantedBy = (way: Way): PersonalKind[] =>
    PERSONAL_KINDS.filter(
      (kind) =>
        made.find((choice) => choice.way === way && choice.kind === kind)?.wanted ??
        usualKinds(way).includes(kind),
    );
  return { push: wantedBy('push'), email: wantedBy('email') };
}

/** The member wants these by this way, and no others. A closed account stores nothing. */
export async function storeChoices(
  sql: Sql,
  userId: string,
  way: Way,
  wanted: PersonalKind[],
): Promise<void> {
  await sql`
    insert into private.message_choices (user_id, way, kind, wanted)
    select p.id, ${way}, kind, kind = any(${wanted}::text[])
    from profiles p, unnest(${PERSONAL_KINDS}::text[]) as kind
    where p.id = ${userId} and p.status <> 'deleted'
    on conflict (user_id, way, kind) do update set wanted = excluded.wanted`;
}
