/** A restored room may be only a rehearsal, beside the real one, so it waits to be told to send. */

import type { DeliveryProblem } from '../../engine/messages/problem';
import type { Sql } from '../pool';

/** What was due when the backup was made is dropped, since the old room may have sent it. */
export async function holdMessages(tx: Sql): Promise<void> {
  await tx`insert into private.message_hold default values on conflict do nothing`;
  await tx`update private.messages set addressed = true where not addressed and due_at <= now()`;
  await tx`
    update private.deliveries
    set status = 'dropped', problem = ${tx.json({ type: 'restored' } satisfies DeliveryProblem)}
    where status = 'waiting'`;
}

export async function isHeld(sql: Sql): Promise<boolean> {
  return (await sql`select from private.message_hold`).length > 0;
}

/** False if the room was not held. */
export async function liftHold(tx: Sql): Promise<boolean> {
  return (await tx`delete from private.message_hold`).count > 0;
}
