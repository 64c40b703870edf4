import { codeOf } from '../runtime/user-error';
import type { Sql } from './pool';

const LOCK_NOT_AVAILABLE = '55P03';

/** Far longer than any of the room's own transactions holds a row. */
const JOB_LOCK_TIMEOUT = '1s';

export function isLockTimeout(error: unknown): boolean {
  return codeOf(error) === LOCK_NOT_AVAILABLE;
}

/** For a job that serves many events, and so must not wait long for one's locked row. */
export async function waitBrieflyForLocks(tx: Sql): Promise<void> {
  await tx`select set_config('lock_timeout', ${JOB_LOCK_TIMEOUT}, true)`;
}
