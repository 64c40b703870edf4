import type { Sql } from './pool';

/** Stores the sealing secret's fingerprint if the room has none, and says whether it matches. */
export async function checkFingerprint(sql: Sql, fingerprint: string): Promise<boolean> {
  const [room] = await sql<{ stored: string | null }[]>`
    update private.room set secret_fingerprint = coalesce(secret_fingerprint, ${fingerprint})
    returning secret_fingerprint as stored`;
  return room?.stored === fingerprint;
}

/** Null until the room has started once. */
export async function readFingerprint(sql: Sql): Promise<string | null> {
  const [room] = await sql<{ stored: string | null }[]>`
    select secret_fingerprint as stored from private.room`;
  return room?.stored ?? null;
}

export async function setFingerprint(tx: Sql, fingerprint: string): Promise<void> {
  await tx`update private.room set secret_fingerprint = ${fingerprint}`;
}

/** The room's one row, which also puts the changes of members in a line. */
export async function lockRoom(tx: Sql): Promise<void> {
  await tx`select from private.room for update`;
}
