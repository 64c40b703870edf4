import { selectHands, unsealCards } from '../../db/hands/stored-hand';
import type { HandEvent } from '../../engine/hand/events';
import type { Action } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import type { Backend } from '../backend';
import { cardKeys, turnKey, type EventRecord } from './record';
import { findActLosses, findOrderLosses, findResultLosses } from './verdict-books';

type Acted = Extract<HandEvent, { type: 'acted' }>;
type Store = Pick<Backend, 'db' | 'sealer'>;

/** A span, by the monotonic clock, in which no host could deal. */
export interface Outage {
  from: number;
  to: number;
}

/** By the monotonic clock, a moment before an event started and one after it ended. */
export interface Span {
  tournamentId: string;
  from: number;
  to: number;
}

/** A host may count this much of each stall, and starts just before it says that it is serving. */
const SLACK_MS_PER_OUTAGE = 2 * SECOND_MS;

/**
 * Compares what each ended event's people were told with what is stored, one event at a time. Each
 * line is one thing lost, doubled or changed.
 */
export async function findLosses(store: Store, records: readonly EventRecord[]): Promise<string[]> {
  const { sql } = store.db;
  const losses: string[] = [];
  for (const record of records) {
    const found = [
      ...(await findHandLosses(store, record)),
      ...(await findOrderLosses(sql, record)),
      ...(await findResultLosses(sql, record)),
      ...(await findActLosses(sql, record)),
    ];
    losses.push(...found.map((loss) => `In ${record.tournamentId}: ${loss}`));
  }
  return losses;
}

/** Blinds go by play time, of which an event must have had none during an outage. */
export async function findChargedOutages(
  { db }: Store,
  { tournamentId, from: start, to: end }: Span,
  outages: readonly Outage[],
): Promise<string[]> {
  const [event] = await db.sql<{ playMs: number }[]>`
    select (state ->> 'now')::bigint as play_ms
    from tournament_progress where tournament_id = ${tournamentId}`;
  const downMs = outages
    .map(({ from, to }) => Math.min(to, end) - Math.max(from, start) - SLACK_MS_PER_OUTAGE)
    .reduce((sum, ms) => sum + Math.max(0, ms), 0);
  const excessMs = Math.round(must(event).playMs - (end - start - downMs));
  if (excessMs <= SECOND_MS) return [];
  return [`In ${tournamentId}: the blinds ran for ${excessMs} ms of outage.`];
}

async function findHandLosses(store: Store, record: EventRecord): Promise<string[]> {
  const { actions, cards } = await readHands(store, record.tournamentId);
  const losses: string[] = [];
  for (const [key, { action, acknowledgedAt }] of record.actions) {
    if (acknowledgedAt !== null && !isSame(action, actions.get(key)))
      losses.push(`the acknowledged action at ${key} is not what is stored.`);
  }
  for (const [key, stored] of actions) {
    if (!isSame(record.actions.get(key)?.action, stored))
      losses.push(`the ${stored.move} at ${key} was never sent: the player was timed out.`);
  }
  for (const key of record.cards) if (!cards.has(key)) losses.push(`the card ${key} has changed.`);
  return losses;
}

function isSame(action: Action | undefined, stored: Acted | undefined): boolean {
  if (!action || !stored) return false;
  if (action.type !== 'raise') return action.type === stored.move;
  return (stored.move === 'bet' || stored.move === 'raise') && action.to === stored.bet;
}

async function readHands({ db: { sql }, sealer }: Store, tournamentId: string) {
  const actions = new Map<string, Acted>();
  const cards = new Set<string>();
  for (const row of await selectHands(sql, sql`where h.tournament_id = ${tournamentId}`)) {
    const { number, players, events } = row.record;
    const holeCards = unsealCards(row, sealer);
    const board = events.flatMap((event) => (event.type === 'board' ? event.cards : []));
    const dealt = players.flatMap(({ seat }, at) => cardKeys(number, seat, holeCards?.[at] ?? []));
    for (const key of [...dealt, ...cardKeys(number, 'board', board)]) cards.add(key);
    // A turn is numbered by the actions and streets before it.
    const steps = events.filter(({ type }) => type === 'acted' || type === 'board');
    steps.forEach((event, turn) => {
      if (event.type !== 'acted') return;
      const playerId = players.find(({ seat }) => seat === event.seat)?.playerId;
      actions.set(turnKey(number, turn, playerId), event);
    });
  }
  return { actions, cards };
}
