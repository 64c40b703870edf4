import { expect } from 'vitest';
import { findProblems } from '../../db/audit/audit';
import type { Database } from '../../db/pool';

/** Audits the room as the statements leave it, and then takes them back. `@name` is an event. */
export async function checksFailedAfter(db: Database, damage: string): Promise<string[]> {
  let failed: string[] = [];
  const undo = new Error('undo');
  await db
    .transaction(async (tx) => {
      await tx`set local session_replication_role = replica`;
      await tx.unsafe(damage.replace(/@(\w+)/g, "(select id from tournaments where name = '$1')"));
      failed = (await findProblems(tx)).map((problem) => problem.check);
      throw undo;
    })
    .catch((error) => expect(error).toBe(undo));
  return failed;
}
