import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { MAX_PAGE_SIZE } from '../../db/paging';
import { listTournaments } from '../../db/tournaments/lobby';
import { TOURNAMENT_STATUSES, TOURNAMENT_TYPES } from '../../engine/tournament/rules';
import { apiError, apiRead, readOnly } from '../api/respond.server';
import { listingJson } from '../api/tournament-json.server';

const BAD_CURSOR = 'cursor must be the next_cursor of an earlier answer.';

const querySchema = z.object({
  type: z.enum(TOURNAMENT_TYPES, `type must be one of ${TOURNAMENT_TYPES.join(', ')}.`).optional(),
  status: z
    .enum(TOURNAMENT_STATUSES, `status must be one of ${TOURNAMENT_STATUSES.join(', ')}.`)
    .optional(),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, BAD_CURSOR)
    .transform(Number)
    .optional(),
});

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return apiRead(args, async () => {
    const query = querySchema.safeParse(Object.fromEntries(new URL(args.request.url).searchParams));
    if (!query.success) {
      return apiError('bad_request', query.error.issues.map((issue) => issue.message).join(' '));
    }
    const { type, status, cursor } = query.data;
    const { rows, next } = await listTournaments(args.context.db.sql, {
      type,
      statuses: status && [status],
      cursor,
      limit: MAX_PAGE_SIZE,
    });
    return Response.json({
      tournaments: rows.map(listingJson),
      next_cursor: next?.toString() ?? null,
    });
  });
}

export const action = readOnly;
