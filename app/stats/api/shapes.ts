import { z } from 'zod';
import type { Rival } from '../../../db/stats/rivals';
import { GAMES } from '../../../engine/event/kinds';
import { DEPTHS, POSITIONS } from '../../../engine/stats/breakdown';
import type { TallyJson } from '../../../engine/stats/published';
import { cents, count, id } from '../../http/api/values';

const tallyFields = {
  hands: count.describe('Dealt in.'),
  vpip: count.describe('Hands in which chips went in by choice before the flop.'),
  pfr: count.describe('Hands with a raise before the flop.'),
  three_bet_chances: count,
  three_bets: count,
  continuation_bet_chances: count,
  continuation_bets: count,
  moves_after_flop: count.describe('Bets, raises, calls and folds.'),
  aggressive_moves: count.describe('The bets and raises among them.'),
  flops: count,
  showdowns: count,
  showdowns_won: count,
  all_ins: count.describe('Hands whose cards were turned up with some of the board to come.'),
  chips_won: z.number(),
  chips_expected: z.number().describe('As `chips_won`, with those all-ins at their expectation.'),
  big_blinds_won: z.number(),
  big_blinds_expected: z.number(),
} satisfies Record<keyof TallyJson, z.ZodType>;

const tallyShape = z.object(tallyFields).meta({ id: 'Tally' });

export const myFiguresShape = z.object({
  results: z
    .object({
      entries: count,
      cashes: count,
      knockouts: count,
      spent_cents: cents,
      won_cents: cents,
    })
    .describe('In every game, and never in practice.'),
  game: z.enum(GAMES),
  practice: z.boolean(),
  catching_up: z.boolean().describe('Old hands are still being counted.'),
  ...tallyFields,
  by_position: z.record(z.enum(POSITIONS), tallyShape),
  by_depth: z.record(z.enum(DEPTHS), tallyShape).describe('By the effective stack, in big blinds.'),
});

const shareShape = z.object({ times: count, chances: count }).meta({ id: 'Share' });

export const publicFiguresShape = z.object({
  hands: count,
  vpip: shareShape,
  pfr: shareShape,
  three_bet: shareShape,
  aggression: shareShape,
});

export const rivalShape = z.object({
  player_id: id,
  name: z.string(),
  hands: count.describe('Those that you were both dealt into.'),
  pots: count.describe('Those in which you were both in the pot.'),
  chips_won: z.number().describe('From this member. Below zero for a loss.'),
  big_blinds_won: z.number(),
});

export function rivalJson({
  opponentId,
  name,
  hands,
  pots,
  ...won
}: Rival): z.input<typeof rivalShape> {
  return {
    ...{ player_id: opponentId, name, hands, pots },
    chips_won: Math.round(won.chipsWon),
    big_blinds_won: Number(won.bigBlindsWon.toFixed(2)),
  };
}
