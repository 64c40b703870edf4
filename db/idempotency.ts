import { must } from '../engine/invariant';
import type { Sql } from './pool';

/** How long the room keeps what it has not promised to keep for ever. */
export const KEPT_DAYS = 30;

const EXPIRED_PER_SWEEP = 1000;

export interface HashedKey {
  memberId: string;
  keyHash: Buffer;
  requestHash: Buffer;
}

/** Null if the key is new. A repeat waits here until the request that holds the key has ended. */
export async function claimKey(
  tx: Sql,
  { memberId, keyHash, requestHash }: HashedKey,
  { expires = false } = {},
): Promise<{ same: boolean; answer: unknown } | null> {
  const claimed = await tx`
    insert into private.idempotency_keys (user_id, key_hash, request_hash, key_expires_at)
    values (${memberId}, ${keyHash}, ${requestHash},
      case when ${expires} then now() + make_interval(days => ${KEPT_DAYS}) end)
    on conflict do nothing`;
  if (claimed.count > 0) return null;
  const [earlier] = await tx<{ same: boolean; answer: unknown }[]>`
    select request_hash = ${requestHash} as same, answer
    from private.idempotency_keys where user_id = ${memberId} and key_hash = ${keyHash}`;
  return must(earlier, 'the key was released at this very moment');
}

export async function storeAnswer(
  tx: Sql,
  key: HashedKey,
  answer: unknown,
  { expires = false } = {},
): Promise<void> {
  await tx`
    update private.idempotency_keys set answer = ${JSON.stringify(answer)}::text::json,
      answer_expires_at = case when ${expires} then now() + make_interval(days => ${KEPT_DAYS}) end
    where user_id = ${key.memberId} and key_hash = ${key.keyHash}`;
}

/** For a key that was claimed outside a transaction, and whose request may be run again. */
export async function releaseKey(sql: Sql, key: HashedKey): Promise<void> {
  await sql`
    delete from private.idempotency_keys
    where user_id = ${key.memberId} and key_hash = ${key.keyHash}`;
}

export async function deleteExpiredKeys(sql: Sql): Promise<void> {
  await sql`
    delete from private.idempotency_keys where (user_id, key_hash) in (
      select user_id, key_hash from private.idempotency_keys where key_expires_at <= now()
      limit ${EXPIRED_PER_SWEEP} for update skip locked)`;
  await sql`
    update private.idempotency_keys set answer = null, answer_expires_at = null
    where (user_id, key_hash) in (
      select user_id, key_hash from private.idempotency_keys where answer_expires_at <= now()
      limit ${EXPIRED_PER_SWEEP} for update skip locked)`;
}
