import { z } from 'zod';
import type { StoredHand } from '../../../db/hands/stored-hand';
import { gameOf } from '../../../engine/cards/games';
import { GAMES } from '../../../engine/event/kinds';
import type { HandEvent, Winner } from '../../../engine/hand/events';
import { finalView } from '../../../engine/history/seen';
import { must } from '../../../engine/invariant';
import { underscored } from '../../http/api/names';
import { chips, id, iso, time } from '../../http/api/values';
import { bigBlindAnte } from '../../structures/api/shapes';

const cards = z.array(z.string().regex(/^[2-9TJQKA][shdc]$/));
const seat = z.int();

const actionShape = z.object({
  street: z.enum(['pre_flop', 'flop', 'turn', 'river']),
  seat,
  type: z
    .enum(['ante', 'small_blind', 'big_blind', 'fold', 'check', 'call', 'bet', 'raise', 'returned'])
    .describe('`returned` gives back chips that nobody matched.'),
  chips: chips.describe('What this action put in, or gave back.'),
});

const winnersShape = z.array(
  z.object({ seat, chips, hand: z.string().nullable().describe('Null if won by folds.') }),
);

export const handShape = z
  .object({
    number: z.int().describe('Counted from 1 across the event’s tables.'),
    table: z.int().describe('0 is the final table.'),
    level: z.int(),
    game: z.enum(GAMES),
    started_at: time,
    button: seat,
    small_blind: chips,
    big_blind: chips,
    ante: chips,
    big_blind_ante: bigBlindAnte,
    players: z.array(
      z.object({
        seat,
        entry_id: id,
        player_id: id,
        name: z.string(),
        starting_stack: chips,
        finishing_stack: chips,
        cards: cards
          .nullable()
          .describe(
            'Null unless they were yours, were turned up, or a checkable shuffle has been revealed.',
          ),
      }),
    ),
    actions: z.array(actionShape),
    board: cards,
    pots: z
      .array(
        z.object({
          winners: winnersShape.describe('Of the whole pot, or of its high half.'),
          low_winners: winnersShape.describe('Empty unless a hi-lo pot was halved.'),
        }),
      )
      .describe('The main pot first.'),
  })
  .meta({ id: 'Hand' });

export function handJson({ record, cards, startedAt }: StoredHand): z.input<typeof handShape> {
  const { stakes, positions, players } = record.setup;
  const end = finalView(record);
  return {
    number: record.number,
    table: record.table,
    level: record.level,
    game: gameOf(record.setup),
    started_at: iso(startedAt),
    button: positions.button,
    small_blind: stakes.small,
    big_blind: stakes.big,
    ante: stakes.ante,
    big_blind_ante: stakes.anteKind === 'big-blind',
    players: record.players.map((player, index) => ({
      seat: player.seat,
      entry_id: player.entryId,
      player_id: player.playerId,
      name: player.name,
      starting_stack: must(players[index]).stack,
      finishing_stack: must(end.players[index]).stack,
      cards: cards[index] ? [...cards[index]] : null,
    })),
    actions: actionsOf(record.events),
    board: end.board,
    pots: end.awards
      .toSorted((a, b) => a.pot - b.pot)
      .map(({ winners, lowWinners = [] }) => ({
        winners: winnersJson(winners),
        low_winners: winnersJson(lowWinners),
      })),
  };
}

function winnersJson(winners: Winner[]): z.input<typeof winnersShape> {
  return winners.map(({ seat, chips, hand }) => ({ seat, chips, hand: hand?.name ?? null }));
}

function actionsOf(events: HandEvent[]): z.input<typeof actionShape>[] {
  let street: z.input<typeof actionShape>['street'] = 'pre_flop';
  return events.flatMap((event) => {
    if (event.type === 'board') street = underscored(event.street);
    if (!('chips' in event)) return [];
    const type =
      'post' in event ? underscored(event.post) : 'move' in event ? event.move : event.type;
    return { street, seat: event.seat, type, chips: event.chips };
  });
}
