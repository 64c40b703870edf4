/** Two accounts of who dealt, neither of which rests on the room's own fence. */
import type { Database, Sql } from '../../db/pool';
import { withSavepoint } from '../../db/savepoint';
import { NUMBERS_PER_EPOCH } from '../../jobs/host/broadcaster';
import { tournamentOf, type ServerMessage } from '../../live/protocol';

/** Only an event's dealer writes to these once it has a lease. */
const PLAY_TABLES = ['private.open_hands', 'private.hands', 'public.tournament_progress'];

/** Has Postgres note the address that takes each epoch, and that of every write of play. */
export async function logWriters(sql: Sql): Promise<void> {
  await sql.unsafe(`
    create schema evidence;
    create table evidence.takers (tournament_id uuid, epoch integer, address inet);
    create function evidence.note_taker() returns trigger language plpgsql as $$
    begin
      insert into evidence.takers values (new.tournament_id, new.epoch, inet_client_addr());
      return null;
    end $$;
    create trigger evidence after update on private.leases
    for each row when (new.epoch <> old.epoch) execute function evidence.note_taker();

    create table evidence.writes (like evidence.takers);
    create function evidence.note_write() returns trigger language plpgsql as $$
    begin
      insert into evidence.writes select tournament_id, epoch, inet_client_addr()
      from private.leases where tournament_id = new.tournament_id;
      return null;
    end $$;`);
  for (const table of PLAY_TABLES) {
    await sql.unsafe(`
      create trigger evidence after insert or update on ${table}
      for each row execute function evidence.note_write()`);
  }
}

export async function countEvidence(sql: Sql): Promise<{ epochs: number; writes: number }> {
  const [counts] = await sql<{ epochs: number; writes: number }[]>`
    select (select count(*) from evidence.takers) as epochs,
      (select count(*) from evidence.writes) as writes`;
  return { epochs: 0, writes: 0, ...counts };
}

/** Play that was stored from any address but the one that had taken the epoch of that moment. */
export async function findSecondWriters(sql: Sql): Promise<string[]> {
  const rows = await sql<{ line: string }[]>`
    select distinct format('In %s: %s stored play in epoch %s, which %s had taken.',
      tournament_id, w.address, epoch, coalesce(host(t.address), 'nobody')) as line
    from evidence.writes w left join evidence.takers t using (tournament_id, epoch)
    where w.address is distinct from t.address`;
  return rows.map(({ line }) => line);
}

/** Writes as a second dealer would, to show that it would be found, and takes the write back. */
export async function wouldFindSecondWriter(db: Database): Promise<boolean> {
  const { found } = await db.transaction((tx) =>
    withSavepoint(tx, async () => {
      await tx`update tournament_progress set state = state`;
      return { ok: false, found: await findSecondWriters(tx) };
    }),
  );
  return found.length > 0;
}

/** What the players' sockets were told, by the epoch that each update's number belongs to. */
export class Hearsay {
  readonly problems = new Set<string>();
  frames = 0;
  /** By event: the latest dealer that any player has heard, and since when. */
  private readonly dealers = new Map<string, { epoch: number; heardAt: number }>();
  private readonly lastHeard = new Map<string, number>();

  readonly hear = (message: ServerMessage, playerId: string): void => {
    if (!('seq' in message) || message.seq === 0) return;
    this.frames++;
    const id = tournamentOf(message.topic);
    const epoch = Math.floor(message.seq / NUMBERS_PER_EPOCH);
    const ear = `${id} ${playerId}`;
    const last = this.lastHeard.get(ear) ?? 0;
    if (epoch < last)
      this.problems.add(`In ${id}: ${playerId} heard the dealer of epoch ${epoch} after ${last}.`);
    else this.lastHeard.set(ear, epoch);
    if (epoch > this.dealerOf(id).epoch)
      this.dealers.set(id, { epoch, heardAt: performance.now() });
  };

  dealerOf(tournamentId: string): { epoch: number; heardAt: number } {
    return this.dealers.get(tournamentId) ?? { epoch: 0, heardAt: Infinity };
  }
}
