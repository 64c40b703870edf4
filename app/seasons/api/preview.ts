import { z } from 'zod';
import type { Position, StandingsPreview } from '../../../club/seasons/preview';
import { count } from '../../http/api/values';
import { hundredths } from './shapes';

export const digestField = z
  .string()
  .min(1)
  .optional()
  .describe('From the preview. Refused unless the standings come out the same.');

export const STANDINGS_CHANGED = {
  'standings-changed': 'The standings have moved since that preview. Ask for another.',
};

const position = z
  .object({ place: count, points_hundredths: hundredths, played: count, qualified: z.boolean() })
  .nullable();

export const previewShape = z.object({
  seasons: z.array(
    z.object({
      name: z.string(),
      players: count,
      changed: count.describe('The players whose place, points or events would change.'),
      standings: z
        .array(z.object({ name: z.string(), before: position, after: position }))
        .describe('The first 200, in their new order.'),
    }),
  ),
  digest: z.string().describe('Send it with the change.'),
});

export function previewJson({ seasons, shown }: StandingsPreview): z.input<typeof previewShape> {
  const json = (one: Position | null) => one && { ...one, points_hundredths: one.points };
  return {
    seasons: seasons.map(({ rows, ...season }) => ({
      ...season,
      standings: rows.map(({ name, before, after }) => ({
        name,
        before: json(before),
        after: json(after),
      })),
    })),
    digest: shown,
  };
}
