import type { Sql } from '../pool';

export async function insertStar(tx: Sql, userId: string, handId: number): Promise<void> {
  await tx`
    insert into private.starred_hands (user_id, hand_id) values (${userId}, ${handId})
    on conflict do nothing`;
}

export async function deleteStar(tx: Sql, userId: string, handId: number): Promise<void> {
  await tx`delete from private.starred_hands where user_id = ${userId} and hand_id = ${handId}`;
}

export async function isStarred(sql: Sql, userId: string, handId: number): Promise<boolean> {
  const rows = await sql`
    select from private.starred_hands where user_id = ${userId} and hand_id = ${handId}`;
  return rows.length > 0;
}
