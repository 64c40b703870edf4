import type { LoaderFunctionArgs } from '@remix-run/node';
import { findTournament } from '../../db/tournaments/details';
import { apiError, apiRead, readOnly } from '../api/respond.server';
import { detailsJson } from '../api/tournament-json.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return apiRead(args, async () => {
    const event = await findTournament(args.context.db.sql, args.params.id ?? '');
    return event
      ? Response.json(detailsJson(event))
      : apiError('not_found', 'No tournament has that id.');
  });
}

export const action = readOnly;
