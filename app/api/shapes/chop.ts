import { z } from 'zod';
import { CHOP_METHODS } from '../../../engine/prizes/chop';
import type { ChopView } from '../../../engine/tournament/chop/view';
import { cents, count, id } from './values';

export const chopShape = z
  .object({
    method: z.enum(CHOP_METHODS),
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

export function chopJson({ method, playForCents, shares }: ChopView): z.input<typeof chopShape> {
  return {
    method,
    play_for_cents: playForCents,
    shares: shares.map(({ player, stack, cents }) => {
      return { player_id: player.playerId, name: player.name, stack, share_cents: cents };
    }),
  };
}
