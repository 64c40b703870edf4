import type postgres from 'postgres';
import type { HoleCards } from '../../engine/cards/card';
import { unpackCards } from '../../engine/cards/deck';
import { gameRulesOf } from '../../engine/cards/games';
import type { HandRecord } from '../../engine/history/record';
import { seatOf, seenBy, seenInPublic, type SeenHand } from '../../engine/history/seen';
import { invariant, must } from '../../engine/invariant';
import type { Sealer } from '../../runtime/sealing';
import { handCardsContext } from '../play/seals';
import type { Sql } from '../pool';
import { unpackHand, type RecordColumns } from './format/unpack';

/** A finished hand as one reader may know it. */
export interface StoredHand extends SeenHand {
  /** Its number in the whole room. */
  id: number;
  tournamentId: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The reader's own cards are missing, because they no longer unseal. */
  cardsLost: boolean;
  /** Every card is public, because the event had a checkable shuffle and has ended. */
  allOpen: boolean;
}

export interface HandRow {
  id: number;
  tournamentId: string;
  startedAt: Date;
  record: HandRecord;
  sealedCards: Uint8Array;
  /** The same in the clear, once a checkable shuffle has been revealed. */
  opened: Uint8Array | null;
}

/** `chosen` is the `where`, `order by` and `limit` of a query on `private.hands h`. */
export async function selectHands(sql: Sql, chosen: postgres.Fragment): Promise<HandRow[]> {
  const rows = await sql<
    (Omit<HandRow, 'record'> & RecordColumns & { names: Record<string, string> | null })[]
  >`
    select h.id, h.tournament_id, h.started_at, h.sealed_cards,
      h.record, h.packed, h.user_ids, h.entry_ids,
      (select o.cards from private.opened_cards o
        where o.tournament_id = h.tournament_id and o.number = h.number) as opened,
      (select json_object_agg(p.id, p.display_name) from profiles p where p.id = any(h.user_ids))
        as names
    from private.hands h ${chosen}`;
  return rows.map(({ id, tournamentId, startedAt, sealedCards, opened, names, ...columns }) => {
    const record = unpackHand(columns);
    const players = record.players.map((player) => ({
      ...player,
      name: must(names?.[player.playerId], 'a profile is never deleted'),
    }));
    return { id, tournamentId, startedAt, sealedCards, opened, record: { ...record, players } };
  });
}

/** Unseals nothing unless the reader was dealt in. */
export function asSeenBy(row: HandRow, sealer: Sealer, playerId: string | null): StoredHand {
  const { record } = row;
  const viewer = seatOf(record, playerId);
  const opened = openedCards(row);
  const holeCards = opened ?? (viewer === null ? null : unsealCards(row, sealer));
  return {
    ...(holeCards ? seenBy({ record, holeCards }, playerId) : { ...seenInPublic(record), viewer }),
    ...(opened && { cards: opened }),
    allOpen: opened !== null,
    id: row.id,
    tournamentId: row.tournamentId,
    startedAt: row.startedAt.getTime(),
    cardsLost: viewer !== null && !holeCards,
  };
}

export function openedCards(row: Pick<HandRow, 'record' | 'opened'>): HoleCards[] | null {
  return row.opened && holeCardsIn(row.opened, row.record);
}

/** Null for cards that were sealed under a secret that the room has since lost. */
export function unsealCards(
  row: Pick<HandRow, 'tournamentId' | 'record' | 'sealedCards'>,
  sealer: Sealer,
): HoleCards[] | null {
  const bytes = openHandCards(sealer, row.tournamentId, row.record.number, row.sealedCards);
  return bytes && holeCardsIn(bytes, row.record);
}

/** Everybody's hole cards in one run, or null as for `unsealCards`. */
export function openHandCards(
  sealer: Sealer,
  tournamentId: string,
  number: number,
  sealed: Uint8Array,
): Uint8Array | null {
  try {
    return sealer.open(sealed, handCardsContext(tournamentId, number));
  } catch {
    return null;
  }
}

/** The cards are stored in one run, so a wrong count would give a player some of a neighbour's. */
function holeCardsIn(bytes: Uint8Array, { setup, players }: HandRecord): HoleCards[] {
  const cards = unpackCards(bytes);
  const each = gameRulesOf(setup).holeCards;
  invariant(cards.length === each * players.length, 'a hand’s stored cards do not fit its game');
  return players.map((_, index) => cards.slice(each * index, each * (index + 1)));
}
