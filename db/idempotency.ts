import { must } from '../engine/invariant';
import { refuse, type Outcome, type Refused } from './outcome';
import type { Database } from './pool';
import { hashToken } from './secrets';

export interface KeyedRequest {
  memberId: string;
  key: string;
  /** Everything that was asked, in a form that is the same whenever the meaning is. */
  request: string;
}

interface Answered {
  answer: unknown;
  replayed: boolean;
}

/**
 * Runs `work` once for a member's key, and gives its answer to every repeat. The key, the work and
 * the answer are one transaction, so a crash, a throw or a refusal leaves none of them. `work`
 * must use only the database that it is handed.
 */
export async function doOnce<Code extends string>(
  db: Database,
  { memberId, key, request }: KeyedRequest,
  work: (db: Database) => Promise<Outcome<Code, { answer: unknown }>>,
): Promise<Outcome<Code | 'key-reused', Answered>> {
  const keyHash = hashToken(key);
  // Salted with the key, which is not stored, because a request may hold an event's password.
  const requestHash = hashToken(`${key}\n${request}`);

  let refused: Refused<Code> | undefined;
  const attempt = db.transaction(async (tx): Promise<Outcome<'key-reused', Answered>> => {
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

    const done = await work({
      sql: tx,
      transaction: (inner) => inner(tx),
      close: () => Promise.reject(new Error('A transaction cannot close the pool')),
    });
    if (!done.ok) {
      refused = done;
      throw new Error('Refused, so rolled back');
    }
    const { answer } = done;
    await tx`
      update private.idempotency_keys set answer = ${JSON.stringify(answer)}::text::json
      where ${thisKey()}`;
    return { ok: true, answer, replayed: false };
  });
  try {
    return await attempt;
  } catch (error) {
    if (refused) return refused;
    throw error;
  }
}
