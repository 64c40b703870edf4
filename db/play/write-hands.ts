import type { Card } from '../../engine/cards/card';
import { packCards } from '../../engine/cards/deck';
import { headerOf } from '../../engine/tournament/stored';
import type { Sealer } from '../../runtime/sealing';
import { packHand } from '../hands/format/pack';
import type { Changes, RowKind } from './rows';
import { deckContext, handCardsContext } from './seals';
import { steppedTables } from './steps';

function sealed(sealer: Sealer, cards: readonly Card[], context: string): string {
  return sealer.seal(packCards(cards), context).toString('base64');
}

/** A new hand takes the place of its table's last. */
export const DEALT_HANDS: RowKind = {
  rowsOf: ({ tournamentId, journal, sealer }) =>
    [...journal.openHands].flatMap(({ number, openHand }) => {
      if (!openHand) return [];
      const deck = sealed(sealer, openHand.hand.deck, deckContext(tournamentId, openHand.number));
      return {
        tournament: tournamentId,
        number,
        header: headerOf(openHand),
        deck,
        steps: openHand.hand.steps,
      };
    }),
  store: (tx, json) => tx`
    insert into private.open_hands (tournament_id, table_number, deal, sealed_deck, steps)
    select tournament, number, header, decode(deck, 'base64'), steps
    from json_to_recordset(${json}::text::json)
      as dealt (tournament uuid, number integer, header json, deck text, steps json)
    on conflict (tournament_id, table_number) do update
    set deal = excluded.deal, sealed_deck = excluded.sealed_deck, steps = excluded.steps`,
};

/** Where a hand has ended and no other has begun. */
export const CLEARED_HANDS: RowKind = {
  rowsOf: ({ tournamentId, journal }) =>
    [...journal.openHands].flatMap(({ number, openHand }) =>
      openHand ? [] : { tournament: tournamentId, number },
    ),
  store: (tx, json) => tx`
    delete from private.open_hands
    using json_to_recordset(${json}::text::json) as cleared (tournament uuid, number integer)
    where tournament_id = tournament and table_number = number`,
};

/** All that an ordinary action writes. */
export const STEPPED_HANDS: RowKind = {
  rowsOf({ tournamentId, journal }) {
    const tables = steppedTables(journal);
    return tables.length === 0 ? [] : [{ tournament: tournamentId, tables }];
  },
  store: (tx, json) => tx`
    select private.store_steps(tournament, tables)
    from json_to_recordset(${json}::text::json) as stepped (tournament uuid, tables json)`,
};

/** A row for `FINISHED_HANDS.store`. */
export function finishedRow(
  { tournamentId, sealer }: Pick<Changes, 'tournamentId' | 'sealer'>,
  { record, holeCards, durationMs }: Changes['journal']['hands'][number],
): object {
  return {
    tournament: tournamentId,
    number: record.number,
    table_number: record.table,
    user_ids: record.players.map((player) => player.playerId),
    entry_ids: record.players.map((player) => player.entryId),
    packed: packHand(record).toString('base64'),
    cards: sealed(sealer, holeCards.flat(), handCardsContext(tournamentId, record.number)),
    ms: durationMs,
  };
}

export const FINISHED_HANDS: RowKind = {
  rowsOf: (changes) => changes.journal.hands.map((hand) => finishedRow(changes, hand)),
  store: (tx, json) => tx`
    insert into private.hands
      (tournament_id, number, table_number, user_ids, entry_ids, packed, sealed_cards, started_at)
    select tournament, number, table_number, user_ids, entry_ids, decode(packed, 'base64'),
      decode(cards, 'base64'), now() - ms * interval '1 millisecond'
    from json_to_recordset(${json}::text::json) as finished (
      tournament uuid, number integer, table_number integer, user_ids uuid[], entry_ids uuid[],
      packed text, cards text, ms bigint
    )`,
};
