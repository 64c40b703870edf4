import { expect } from 'vitest';
import { checkBooks, examine } from '../../db/audit/audit';
import type { Database } from '../../db/pool';

/** A clean audit with the ledger two hours older, which leaves closed all that can be. */
export async function closeBooks(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    await tx`set local session_replication_role = replica`;
    await tx`update ledger_transfers set created_at = created_at - interval '2 hours'`;
  });
  expect((await checkBooks(db)).problems).toEqual([]);
}

/**
 * Runs the default audit on closed books as the statements leave them, and then takes those back.
 * `@name` is an event.
 */
export async function checksFailedAfter(db: Database, damage: string): Promise<string[]> {
  const closed = await db.sql`
    select from private.audit_mark where not exists (select from private.audit_changes)`;
  if (closed.length === 0) await closeBooks(db);
  let failed: string[] = [];
  const undo = new Error('undo');
  await db
    .transaction(async (tx) => {
      await tx`set local session_replication_role = replica`;
      await tx.unsafe(damage.replace(/@(\w+)/g, "(select id from tournaments where name = '$1')"));
      failed = (await examine(tx, false)).problems.map((problem) => problem.check);
      throw undo;
    })
    .catch((error) => expect(error).toBe(undo));
  return failed;
}
