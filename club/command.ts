/** The one way to change anything: a transaction, and then the notices. */
import { post, type Transfer } from '../db/credits/ledger';
import { waitBrieflyForLocks } from '../db/lock-timeout';
import type { Database, Sql } from '../db/pool';
import { lockTournament, type Listing } from '../db/tournaments/listing';
import { announceTournament, announceWallets } from '../live/announce';
import type { Bus } from '../live/bus';
import type { Sealer } from '../runtime/sealing';

/** What a command needs. A request's context and a worker's room are both one. */
export interface ClubServices {
  db: Database;
  bus: Pick<Bus, 'publish' | 'request'>;
  sealer: Sealer;
}

/**
 * A command in progress. Its `db` is its transaction and its `bus` holds messages until the commit,
 * so another command that is given it becomes a part of this one.
 */
export interface Work extends ClubServices {
  tx: Sql;
}

class Refusal extends Error {
  constructor(readonly result: unknown) {
    super('Refused, and so rolled back');
  }
}

/** A result with `ok: false` rolls everything back, and tells nobody. */
export async function transact<Result>(
  { db, bus, sealer }: ClubServices,
  body: (work: Work) => Promise<Result>,
): Promise<Result> {
  const notices = new Map<string, () => void>();
  const requests: (() => Promise<unknown>)[] = [];
  const held: Work['bus'] = {
    publish(subject, message) {
      notices.set(subject + JSON.stringify(message), () => bus.publish(subject, message));
    },
    // A host may be waiting for a lock that this transaction holds, so no answer can be had.
    request(subject, message) {
      requests.push(() => bus.request(subject, message));
      return Promise.resolve(null);
    },
  };
  let result: Result;
  try {
    result = await db.transaction(async (tx) => {
      const within: Database = { ...db, sql: tx, transaction: (inner) => inner(tx) };
      const done = await body({ tx, db: within, bus: held, sealer });
      if ((done as { ok?: boolean } | null | undefined)?.ok === false) throw new Refusal(done);
      return done;
    });
  } catch (error) {
    if (error instanceof Refusal) return error.result as Result;
    throw error;
  }
  for (const send of requests) await send();
  for (const send of notices.values()) send();
  return result;
}

/** For a job that serves many events, and so must not wait long for one's locked row. */
export function transactBriefly<Result>(
  services: ClubServices,
  body: (work: Work) => Promise<Result>,
): Promise<Result> {
  return transact(services, async (work) => {
    await waitBrieflyForLocks(work.tx);
    return body(work);
  });
}

/** Locks the event in order to change it, so the lobby hears of it after the commit. */
export function lockEvent(work: Work, id: string): Promise<Listing | null> {
  announceTournament(work.bus, id);
  return lockTournament(work.tx, id);
}

/** Posts to the ledger. Each member whose wallet or tickets it concerns hears after the commit. */
export async function moveCredits(work: Work, transfers: Transfer[]): Promise<void> {
  await post(work.tx, transfers);
  const playerIds = transfers.flatMap(({ userId, postings }) =>
    userId && !('bots' in postings) ? userId : [],
  );
  if (playerIds.length > 0) announceWallets(work.bus, playerIds);
}
