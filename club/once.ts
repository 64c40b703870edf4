import { claimKey, storeAnswer, type HashedKey } from '../db/idempotency';
import { hashToken } from '../db/secrets';
import { refuse, type Outcome } from '../engine/outcome';
import { transact, type ClubServices, type Work } from './command';

export interface KeyedRequest {
  memberId: string;
  key: string;
  /** Everything that was asked, in a form that is the same whenever the meaning is. */
  request: string;
  /** Its answer can be as long as the club is large, so it is dropped in time. The key is not. */
  longAnswer?: boolean;
}

export function hashKey({ memberId, key, request }: KeyedRequest): HashedKey {
  // Salted with the key, which is not stored, because a request may hold a password.
  return { memberId, keyHash: hashToken(key), requestHash: hashToken(`${key}\n${request}`) };
}

/**
 * Runs `body` once for a member's key, and gives its answer to every repeat. The key, the work and
 * the answer are one transaction, so a crash, a throw or a refusal leaves none of them.
 */
export function doOnce<Code extends string>(
  services: ClubServices,
  keyed: KeyedRequest,
  body: (work: Work) => Promise<Outcome<Code, { answer: unknown }>>,
): Promise<Outcome<Code | 'key-reused' | 'already-done', { answer: unknown; replayed?: true }>> {
  const hashed = hashKey(keyed);
  return transact(services, async (work) => {
    const earlier = await claimKey(work.tx, hashed);
    if (earlier) {
      if (!earlier.same) return refuse('key-reused');
      if (earlier.answer === null) return refuse('already-done');
      return { ok: true, answer: earlier.answer, replayed: true };
    }
    const done = await body(work);
    if (done.ok) await storeAnswer(work.tx, hashed, done.answer, { expires: keyed.longAnswer });
    return done;
  });
}
