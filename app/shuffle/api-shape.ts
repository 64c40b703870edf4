import { z } from 'zod';
import type { PublishedShuffle } from '../../db/shuffle/published';
import { count } from '../http/api/values';

const atTheEnd = 'Null until the event has ended.';

export const shuffleShape = z
  .object({
    commitment: z.string().describe('SHA-256 of the secret.'),
    replaced: z.boolean().describe('An earlier secret was lost before the start.'),
    contributions: count,
    contributions_hash: z.string().nullable().describe('Null until the start.'),
    secret: z.string().nullable().describe(atTheEnd),
    hands: count.nullable().describe(`Void ones included. ${atTheEnd}`),
    hands_hash: z.string().nullable().describe(atTheEnd),
    lost: z.boolean().describe('The secret was lost after the start, and will never be revealed.'),
  })
  .meta({ id: 'Shuffle' });

export function shuffleJson(shuffle: PublishedShuffle): z.input<typeof shuffleShape> {
  const { reveal } = shuffle;
  return {
    commitment: shuffle.commitment,
    replaced: shuffle.replaced,
    contributions: shuffle.contributions,
    contributions_hash: shuffle.contributionsHash,
    secret: reveal?.secret ?? null,
    hands: reveal?.hands ?? null,
    hands_hash: reveal?.handsHash ?? null,
    lost: shuffle.lost,
  };
}
