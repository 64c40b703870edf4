import { z } from 'zod';
import { createEvent, editEvent } from '../../../club/tournaments/save';
import { listNewestTournaments } from '../../../db/tournaments/lobby';
import { readTerms } from '../../../db/tournaments/terms';
import { TOURNAMENT_STATUSES, TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { operation } from '../../http/api/operation';
import { cursorOf, idPageQuery, nextCursor } from '../../http/api/paging';
import { search } from '../../http/api/values';
import {
  newSettings,
  settingsChanges,
  settingsError,
  settingsFrom,
  settingsJson,
  settingsShape,
} from './settings';
import {
  listingJson,
  listingShape,
  requireListing,
  tournamentJson,
  tournamentShape,
} from './shapes';

export const tournamentOperations = [
  operation({
    id: 'listTournaments',
    method: 'GET',
    path: '/tournaments',
    summary: 'Tournaments, the latest made first',
    access: 'room',
    query: idPageQuery.extend({
      type: z.enum(TOURNAMENT_TYPES).optional(),
      status: z.enum(TOURNAMENT_STATUSES).optional(),
      search,
    }),
    answer: z.object({ tournaments: z.array(listingShape), next_cursor: nextCursor }),
    async run({ context, query: { status, ...query } }) {
      const statuses = status && [status];
      const { rows, next } = await listNewestTournaments(context.db.sql, { ...query, statuses });
      return { tournaments: rows.map(listingJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getTournament',
    method: 'GET',
    path: '/tournaments/{id}',
    summary: 'A tournament, with its terms, levels and prizes',
    access: 'room',
    answer: tournamentShape,
    run: ({ context, params }) => tournamentJson(context.db.sql, params.id),
  }),

  operation({
    id: 'createTournament',
    method: 'POST',
    path: '/tournaments',
    summary: 'Create a tournament',
    description: 'A setting that is left out takes its default.',
    access: 'events',
    body: newSettings,
    status: 201,
    answer: tournamentShape,
    async run({ context, caller, body }) {
      const settings = {
        ...(await settingsFrom(body)),
        name: body.name,
        structureId: body.structure_id,
      };
      const made = await createEvent(context, caller.member.id, settings);
      if (!made.ok) throw settingsError(made.problems);
      return tournamentJson(context.db.sql, made.id);
    },
  }),

  operation({
    id: 'updateTournament',
    method: 'PATCH',
    path: '/tournaments/{id}',
    summary: 'Change a tournament before its start',
    description: 'Only what is sent changes. Sending `structure_id` copies its levels afresh.',
    access: 'events',
    body: settingsChanges,
    answer: tournamentShape,
    refusals: {
      'no-such-event': 'No tournament has that id.',
      'already-started': 'This event has started or ended, so its settings are fixed.',
    },
    async run({ context, caller, params, body }) {
      const edited = await editEvent(
        context,
        caller.member.id,
        params.id,
        await settingsFrom(body),
      );
      if (!edited.ok) {
        if (edited.refusal === 'invalid') throw settingsError(edited.problems);
        return edited;
      }
      return tournamentJson(context.db.sql, params.id);
    },
  }),

  operation({
    id: 'getTournamentSettings',
    method: 'GET',
    path: '/tournaments/{id}/settings',
    summary: 'The settings as they were given, with the guest list',
    access: 'events',
    answer: settingsShape,
    async run({ context: { db }, params }) {
      await requireListing(db.sql, params.id);
      return settingsJson((await readTerms(db.sql, params.id)).settings);
    },
  }),
];
