import { must } from '../engine/invariant';
import type { Sql } from './pool';

export interface HashedKey {
  memberId: string;
  keyHash: Buffer;
  requestHash: Buffer;
}

/** Null if the key is new. A repeat waits here until the request that holds the key has ended. */
export async function claimKey(
  tx: Sql,
  { memberId, keyHash, requestHash }: HashedKey,
): Promise<{ same: boolean; answer: unknown } | null> {
  const claimed = await tx`
    insert into private.idempotency_keys (user_id, key_hash, request_hash)
    values (${memberId}, ${keyHash}, ${requestHash}) on conflict do nothing`;
  if (claimed.count > 0) return null;
  const [earlier] = await tx<{ same: boolean; answer: unknown }[]>`
    select request_hash = ${requestHash} as same, answer
    from private.idempotency_keys where user_id = ${memberId} and key_hash = ${keyHash}`;
  return must(earlier, 'the key was released at this very moment');
}

export async function storeAnswer(tx: Sql, key: HashedKey, answer: unknown): Promise<void> {
  await tx`
    update private.idempotency_keys set answer = ${JSON.stringify(answer)}::text::json
    where user_id = ${key.memberId} and key_hash = ${key.keyHash}`;
}

/** For a key that was claimed outside a transaction, and whose request may be run again. */
export async function releaseKey(sql: Sql, key: HashedKey): Promise<void> {
  await sql`
    delete from private.idempotency_keys
    where user_id = ${key.memberId} and key_hash = ${key.keyHash}`;
}
