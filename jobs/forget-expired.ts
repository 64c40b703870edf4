import { deleteExpiredLines } from '../db/chat/lines';
import { deleteExpiredKeys } from '../db/idempotency';
import { deleteExpiredTallies } from '../db/integrity/tallies';
import { deleteExpiredTraces } from '../db/integrity/traces';
import { deleteExpiredSessions } from '../db/members/sessions';
import type { Room } from './room';

/** Deletes what the room has promised to keep only for a time. */
export async function forgetExpired({ db: { sql }, canStore }: Room): Promise<void> {
  if (canStore?.() === false) return;
  await deleteExpiredLines(sql);
  await deleteExpiredTraces(sql);
  await deleteExpiredTallies(sql);
  await deleteExpiredKeys(sql);
  await deleteExpiredSessions(sql);
}
