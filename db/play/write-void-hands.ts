import { packCards } from '../../engine/cards/deck';
import type { HandRecord } from '../../engine/history/record';
import { forRows, type Changes, type Write } from './rows';
import { handCardsContext } from './seals';

/** A record as format 1 stores it. The few void hands are still stored so. */
export function withoutNames(record: HandRecord): object {
  return { ...record, players: record.players.map(({ name: _name, ...player }) => player) };
}

/** Only an event with a checkable shuffle keeps them. */
export function writeVoidHands({ tournamentId, journal, sealer }: Changes): Write[] {
  const rows = journal.voided.map(({ record, holeCards }) => {
    const context = handCardsContext(tournamentId, record.number);
    const cards = sealer.seal(packCards(holeCards.flat()), context).toString('base64');
    return { number: record.number, record: withoutNames(record), cards };
  });
  return forRows(
    rows,
    (tx, json) => tx`
      insert into private.void_hands (tournament_id, number, record, sealed_cards)
      select s.tournament_id, number, record, decode(cards, 'base64')
      from private.shuffles s,
        json_to_recordset(${json}::text::json) as voided (number integer, record json, cards text)
      where s.tournament_id = ${tournamentId}`,
  );
}
