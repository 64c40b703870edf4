/** Browsers that take push notifications, and the room's key for them. */

import type { Sql } from '../pool';
import { hashToken } from '../secrets';

export interface PushKeys {
  publicKey: string;
  sealedPrivateKey: Buffer;
}

export async function findPushKeys(sql: Sql): Promise<PushKeys | null> {
  const [keys] = await sql<
    PushKeys[]
  >`select public_key, sealed_private_key from private.push_keys`;
  return keys ?? null;
}

/** Of two that are made at once, the first stays. */
export async function insertPushKeys(sql: Sql, keys: PushKeys): Promise<void> {
  await sql`
    insert into private.push_keys (public_key, sealed_private_key)
    values (${keys.publicKey}, ${keys.sealedPrivateKey}) on conflict do nothing`;
}

export interface NewDevice {
  id: string;
  sessionToken: string;
  endpoint: string;
  sealed: Buffer;
}

/** It takes the place of the session's last one, and of the same browser's under another session. */
export async function storeDevice(tx: Sql, device: NewDevice): Promise<void> {
  const [session, endpoint] = [hashToken(device.sessionToken), hashToken(device.endpoint)];
  await tx`
    delete from private.push_devices where session_hash = ${session} or endpoint_hash = ${endpoint}`;
  await tx`
    insert into private.push_devices (id, session_hash, endpoint_hash, host, sealed_subscription)
    select ${device.id}, token_hash, ${endpoint}, ${new URL(device.endpoint).host}, ${device.sealed}
    from private.sessions where token_hash = ${session}
    on conflict do nothing`;
}

export async function keepNewestDevices(tx: Sql, userId: string, count: number): Promise<void> {
  await tx`
    delete from private.push_devices where id in (
      select d.id from private.push_devices d join private.sessions s on s.token_hash = d.session_hash
      where s.user_id = ${userId} order by d.created_at desc offset ${count})`;
}

/** How many devices the member has, and whether this session's is one of them. */
export async function countDevices(
  sql: Sql,
  userId: string,
  sessionToken: string,
): Promise<{ devices: number; here: boolean }> {
  const rows = await sql<{ here: boolean }[]>`
    select d.session_hash = ${hashToken(sessionToken)} as here
    from private.push_devices d join private.sessions s on s.token_hash = d.session_hash
    where s.user_id = ${userId}`;
  return { devices: rows.length, here: rows.some(({ here }) => here) };
}

export async function deleteSessionDevice(sql: Sql, sessionToken: string): Promise<void> {
  await sql`delete from private.push_devices where session_hash = ${hashToken(sessionToken)}`;
}

export async function deleteDevice(sql: Sql, id: string): Promise<void> {
  await sql`delete from private.push_devices where id = ${id}`;
}
