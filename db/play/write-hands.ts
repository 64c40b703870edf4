import type { Card } from '../../engine/cards/card';
import { packCards } from '../../engine/cards/deck';
import { headerOf } from '../../engine/tournament/stored';
import type { Sealer } from '../../runtime/sealing';
import type { Changes, Write } from './commit';
import { forRows } from './rows';
import { deckContext, handCardsContext } from './seals';
import { steppedTables } from './steps';

function sealed(sealer: Sealer, cards: readonly Card[], context: string): string {
  return sealer.seal(packCards(cards), context).toString('base64');
}

/** Replaces each table's open hand with its new one, or with none. */
export function writeDeals({ tournamentId, journal, sealer }: Changes): Write[] {
  const dealt = [];
  const cleared = [];
  for (const { number, deal } of journal.deals) {
    if (!deal) cleared.push(number);
    else {
      const deck = sealed(sealer, deal.hand.deck, deckContext(tournamentId, deal.number));
      dealt.push({ number, header: headerOf(deal), deck, steps: deal.hand.steps });
    }
  }
  return [
    ...forRows(
      dealt,
      (tx, json) => tx`
        insert into private.open_hands (tournament_id, table_number, deal, sealed_deck, steps)
        select ${tournamentId}, number, header, decode(deck, 'base64'), steps
        from json_to_recordset(${json}::text::json)
          as dealt (number integer, header json, deck text, steps json)
        on conflict (tournament_id, table_number) do update
        set deal = excluded.deal, sealed_deck = excluded.sealed_deck, steps = excluded.steps`,
    ),
    ...forRows(
      cleared,
      (tx, json) => tx`
        delete from private.open_hands
        where tournament_id = ${tournamentId}
          and table_number in (select json_array_elements_text(${json}::text::json)::integer)`,
    ),
  ];
}

/** All that an ordinary action writes. */
export function writeSteps({ tournamentId, journal }: Changes): Write[] {
  return forRows(
    steppedTables(journal),
    (tx, json) => tx`select private.store_steps(${tournamentId}, ${json}::text::json)`,
  );
}

export function writeFinishedHands({ tournamentId, journal, sealer }: Changes): Write[] {
  const rows = journal.hands.map(({ record, holeCards, durationMs }) => ({
    number: record.number,
    table_number: record.table,
    user_ids: record.players.map((player) => player.playerId),
    record,
    cards: sealed(sealer, holeCards.flat(), handCardsContext(tournamentId, record.number)),
    ms: durationMs,
  }));
  return forRows(
    rows,
    (tx, json) => tx`
      insert into private.hands
        (tournament_id, number, table_number, user_ids, record, sealed_cards, started_at)
      select ${tournamentId}, number, table_number, user_ids, record, decode(cards, 'base64'),
        now() - ms * interval '1 millisecond'
      from json_to_recordset(${json}::text::json) as finished
        (number integer, table_number integer, user_ids uuid[], record json, cards text, ms bigint)`,
  );
}
