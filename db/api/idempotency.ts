import { must } from '../../engine/invariant';
import { hashToken } from '../members/tokens';
import { refuse, type Outcome } from '../outcome';
import type { Database } from '../pool';

export interface KeyedRequest {
  memberId: string;
  key: string;
  /** Everything that was asked, in a form that is the same whenever the meaning is. */
  request: string;
}

/**
 * Runs `work` once for a member's key, and gives its answer to every repeat. The key, the work and
 * the answer are one transaction, so a crash or a throw leaves none of them. `work` must use only
 * the database that it is handed.
 */
export function doOnce(
  db: Database,
  { memberId, key, request }: KeyedRequest,
  work: (db: Database) => Promise<unknown>,
): Promise<Outcome<'key-reused', { answer: unknown; replayed: boolean }>> {
  const keyHash = hashToken(key);
  // Salted with the key, which is not stored, because a request may hold an event's password.
  const requestHash = hashToken(`${key}\n${request}`);

  return db.transaction(async (tx) => {
    const thisKey = () => tx`user_id = ${memberId} and key_hash = ${keyHash}`;
    // A repeat waits here until the request that holds the key has committed or rolled back.
    const claimed = await tx`
      insert into private.idempotency_keys (user_id, key_hash, request_hash)
      values (${memberId}, ${keyHash}, ${requestHash}) on conflict do nothing`;
    if (claimed.count === 0) {
      const [row] = await tx<{ same: boolean; answer: unknown }[]>`
        select request_hash = ${requestHash} as same, answer
        from private.idempotency_keys where ${thisKey()}`;
      const { same, answer } = must(row, 'a key is never deleted');
      return same ? { ok: true, answer, replayed: true } : refuse('key-reused');
    }

    const answer = await work({
      sql: tx,
      transaction: (inner) => inner(tx),
      close: () => Promise.reject(new Error('A transaction cannot close the pool')),
    });
    await tx`
      update private.idempotency_keys set answer = ${JSON.stringify(answer)}::text::json
      where ${thisKey()}`;
    return { ok: true, answer, replayed: false };
  });
}
