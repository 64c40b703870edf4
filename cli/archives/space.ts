import { returnSpace, reuseSpace } from '../../db/archives/remove';
import type { Sql } from '../../db/pool';
import { countInPlay } from '../../db/room-use';
import { messageOf, UserError } from '../../runtime/user-error';

export async function requireNoPlay(sql: Sql): Promise<void> {
  if ((await countInPlay(sql)) === 0) return;
  throw new UserError(
    'An event is in play, and --shrink would hold it up. Run this later, or without --shrink.',
  );
}

/** Postgres keeps the space of deleted rows for new ones, unless it is told to shrink its files. */
export async function freeSpace(sql: Sql, shrink: boolean): Promise<void> {
  try {
    if (!shrink) return await reuseSpace(sql);
    await requireNoPlay(sql);
    await returnSpace(sql);
  } catch (cause) {
    throw new UserError(`The space of the archived hands was not freed: ${messageOf(cause)}`, {
      cause,
    });
  }
}
