import { hireBots } from '../members/bots';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { lockTournament } from '../tournaments/lock';
import { enrol, freePlaces } from './enrol';

export const MAX_BOTS_AT_ONCE = 10_000;

export type AddBotsRefusal =
  'no-such-event' | 'bad-count' | 'registration-closed' | 'too-few-places';

/** Enters all of them or none, at the house's expense. */
export function addBots(
  db: Database,
  tournamentId: string,
  count: number,
): Promise<Outcome<AddBotsRefusal>> {
  return db.transaction((tx) => addBotsWithin(tx, tournamentId, count));
}

/** `addBots` for a caller that has more to write in the same transaction. */
export async function addBotsWithin(
  tx: Sql,
  tournamentId: string,
  count: number,
): Promise<Outcome<AddBotsRefusal>> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_BOTS_AT_ONCE) return refuse('bad-count');
  const event = await lockTournament(tx, tournamentId);
  if (!event) return refuse('no-such-event');
  if (!event.open) return refuse('registration-closed');
  if (freePlaces(event) < count) return refuse('too-few-places');

  const botIds = await hireBots(tx, tournamentId, count);
  await enrol(
    tx,
    event,
    botIds.map((userId) => ({ userId, from: 'bots' })),
  );
  return { ok: true };
}
