import { z } from 'zod';
import { DEAL_METHODS } from '../../engine/prizes/deal';
import type { DealView } from '../../engine/tournament/views/deal-view';
import { cents, count, id } from '../http/api/values';

export const dealShape = z
  .object({
    method: z.enum(DEAL_METHODS),
    play_for_cents: cents.describe('Kept out of the shares, for the winner.'),
    shares: z.array(
      z.object({
        player_id: id,
        name: z.string(),
        stack: count.describe('When the deal was made.'),
        share_cents: cents,
      }),
    ),
  })
  .meta({ id: 'Deal' });

export function dealJson({ method, playForCents, shares }: DealView): z.input<typeof dealShape> {
  return {
    method,
    play_for_cents: playForCents,
    shares: shares.map(({ player, stack, cents }) => {
      return { player_id: player.playerId, name: player.name, stack, share_cents: cents };
    }),
  };
}
