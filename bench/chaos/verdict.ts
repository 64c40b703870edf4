import { selectHands } from '../../db/hands/stored-hand';
import { handCardsContext } from '../../db/play/seals';
import { unpackCards } from '../../engine/cards/deck';
import { gameRulesOf } from '../../engine/cards/games';
import type { HandEvent } from '../../engine/hand/events';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import type { Backend } from '../backend';
import type { Span } from './schedule';
import type { Outage } from './stage';
import { turnKey, type SeenCard, type SentAction, type Witness } from './witness';

type Acted = Extract<HandEvent, { type: 'acted' }>;

/** A host may count this much of each stall, and starts just before it says that it is serving. */
const SLACK_MS_PER_OUTAGE = 2 * SECOND_MS;

/** Compares each witness's own record with what is stored. Each line is one thing lost or changed. */
export async function findLosses(
  backend: Backend,
  witnesses: readonly Pick<Witness, 'playerId' | 'sent' | 'seen' | 'entered'>[],
): Promise<string[]> {
  const { actions, cards } = await readHands(backend);
  const entries = await backend.db.sql<{ tournamentId: string; userId: string }[]>`
    select tournament_id, user_id from tournament_entries`;
  const losses: string[] = [];

  for (const { playerId, sent, seen, entered } of witnesses) {
    for (const [key, action] of sent) {
      const stored = actions.get(key);
      if (action.acknowledged && (stored?.playerId !== playerId || !isSame(action, stored.event))) {
        losses.push(`The acknowledged action at ${key} is not what is stored.`);
      }
    }
    for (const [key, stored] of actions) {
      const action = sent.get(key);
      if (stored.playerId === playerId && !(action && isSame(action, stored.event))) {
        losses.push(`The ${stored.event.move} at ${key} was never sent: the player was timed out.`);
      }
    }
    for (const card of seen.values()) {
      if (cards.get(placeOf(card)) !== card.card)
        losses.push(`The card at ${placeOf(card)} changed.`);
    }
    for (const id of entered) {
      const own = entries.filter((entry) => entry.tournamentId === id && entry.userId === playerId);
      if (own.length !== 1) losses.push(`A registration for ${id} is stored ${own.length} times.`);
    }
  }
  return losses;
}

/** Blinds go by play time, of which an event must have had none during an outage. */
export async function findChargedOutages(
  { db }: Backend,
  spans: readonly Span[],
  outages: readonly Outage[],
): Promise<string[]> {
  const events = await db.sql<{ id: string; name: string; playMs: number }[]>`
    select id, name, (state ->> 'now')::bigint as play_ms
    from tournaments t join tournament_progress p on p.tournament_id = t.id`;
  return spans.flatMap(({ tournamentId, from: start, to: end }) => {
    const { name, playMs } = must(events.find(({ id }) => id === tournamentId));
    const downMs = outages
      .map(({ from, to }) => Math.min(to, end) - Math.max(from, start) - SLACK_MS_PER_OUTAGE)
      .reduce((sum, ms) => sum + Math.max(0, ms), 0);
    const excessMs = playMs - (end - start - downMs);
    return excessMs > SECOND_MS ? [`The blinds of ${name} ran for ${excessMs} ms of outage.`] : [];
  });
}

function isSame({ action }: SentAction, { move, bet }: Acted): boolean {
  if (action.type !== 'raise') return action.type === move;
  return (move === 'bet' || move === 'raise') && action.to === bet;
}

function placeOf({ tournamentId, hand, where, index }: Omit<SeenCard, 'card'>): string {
  return `${tournamentId}:${hand}:${where}:${index}`;
}

async function readHands({ db, sealer }: Backend) {
  const actions = new Map<string, { playerId: string | undefined; event: Acted }>();
  const cards = new Map<string, string>();
  const rows = await selectHands(db.sql, db.sql``);

  for (const { tournamentId, record, sealedCards } of rows) {
    const hand = record.number;
    const holeCards = unpackCards(sealer.open(sealedCards, handCardsContext(tournamentId, hand)));
    const each = gameRulesOf(record.setup).holeCards;
    holeCards.forEach((card, at) => {
      const where = record.players[Math.floor(at / each)]?.seat ?? 0;
      cards.set(placeOf({ tournamentId, hand, where, index: at % each }), card);
    });
    const board = record.events.flatMap((event) => (event.type === 'board' ? event.cards : []));
    board.forEach((card, index) => {
      cards.set(placeOf({ tournamentId, hand, where: 'board', index }), card);
    });
    // A turn is numbered by the actions and streets before it.
    const steps = record.events.filter(({ type }) => type === 'acted' || type === 'board');
    steps.forEach((event, turn) => {
      if (event.type !== 'acted') return;
      const playerId = record.players.find(({ seat }) => seat === event.seat)?.playerId;
      actions.set(turnKey(tournamentId, hand, turn), { playerId, event });
    });
  }
  return { actions, cards };
}
