import { z } from 'zod';
import { MAX_PAGE_SIZE } from '../../../db/paging';

const DEFAULT_LIMIT = 100;
const BAD_CURSOR = 'Use the next_cursor of an earlier answer from this list.';
const BAD_LIMIT = 'Use a whole number from 1.';

/** Cursors are opaque, so that a list can change how it keeps its place. */
function pagedBy<Place>(place: z.ZodType<Place, string>) {
  return z.strictObject({
    cursor: z
      .string()
      .transform((text, context) => {
        const read = place.safeParse(Buffer.from(text, 'base64url').toString());
        if (!read.success) context.addIssue(BAD_CURSOR);
        return read.data ?? z.NEVER;
      })
      .optional()
      .describe('The `next_cursor` of the page before.'),
    limit: z.coerce
      .number(BAD_LIMIT)
      .int(BAD_LIMIT)
      .min(1, BAD_LIMIT)
      .default(DEFAULT_LIMIT)
      .transform((limit) => Math.min(limit, MAX_PAGE_SIZE))
      .describe(`How many to give. No page holds more than ${MAX_PAGE_SIZE}.`),
  });
}

/** The query of a list that takes a `PageRequest`. Extend it with the list's filters. */
export const pageQuery = pagedBy(
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
);

/** The query of a list that goes on after the row with some id. */
export const idPageQuery = pagedBy(z.guid());

export const nextCursor = z.string().nullable().describe('Null on the last page.');

/** For `next_cursor`, from a page's `next`. */
export function cursorOf(next: number | string | null): string | null {
  return next === null ? null : Buffer.from(String(next)).toString('base64url');
}
