import { shortenOverlongLeases } from '../db/play/leases';
import { endAbandonedTransactions } from '../db/play/workers';
import type { Sql } from '../db/pool';
import type { Logger } from '../runtime/log';

/** Frees the locks and leases of a process that has stalled, or whose connections have gone silent. */
export async function clearLeftovers(sql: Sql, log: Logger): Promise<void> {
  const transactions = await endAbandonedTransactions(sql);
  if (transactions > 0) log.warn({ transactions }, 'Ended what a stalled process had left open');
  await shortenOverlongLeases(sql);
}
