import type { LoaderFunctionArgs } from '@remix-run/node';
import { namesOf } from '../../../db/members/search';
import { MAX_PAGE_SIZE } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import { listSeasons } from '../../../db/seasons/season';
import { findStructure, listStructures } from '../../../db/structures/structures';
import type { TemplateTerms } from '../../../db/templates/template';
import { findTournament, type TournamentDetails } from '../../../db/tournaments/details';
import { findListing, type Listing } from '../../../db/tournaments/listing';
import { listTournaments } from '../../../db/tournaments/lobby';
import { readTerms } from '../../../db/tournaments/terms';
import { costOf } from '../../../engine/event/cost';
import { flightsOf } from '../../../engine/event/flights';
import { DEFAULTS, type EventSettings } from '../../../engine/event/settings';
import { notFound } from '../../http/refuse-page';
import { termsValues, type EventFormData, type FormValues } from './form-values';

export async function requireEvent(sql: Sql, id = ''): Promise<TournamentDetails> {
  const event = await findTournament(sql, id);
  if (!event) throw notFound('tournament');
  return event;
}

/** The settings of the event that `?copy=` names, if any, with its start as it was planned. */
export async function copiedSettings({
  request,
  context,
}: LoaderFunctionArgs): Promise<EventSettings | null> {
  const id = new URL(request.url).searchParams.get('copy');
  if (id === null) return null;
  const { sql } = context.db;
  const { settings, scheduledAt } = await readTerms(sql, (await requireEvent(sql, id)).id);
  return { ...settings, startsAt: scheduledAt };
}

/** The form's choices, and its first values: `overrides` over the terms, or over the defaults. */
export async function loadEventForm(
  sql: Sql,
  terms: TemplateTerms | null,
  overrides: FormValues,
): Promise<EventFormData> {
  const structures = await listStructures(sql);
  const own = terms && (await findStructure(sql, terms.structureId));
  if (own?.archived) structures.push({ ...own, name: `${own.name} (archived)` });

  const open = await listTournaments(sql, {
    openOnly: true,
    minCostCents: 1,
    limit: MAX_PAGE_SIZE,
  });
  const coming = open.rows.filter(
    (event) => event.status === 'registering' || flightsToCome(event).length > 0,
  );
  const target = await findListing(sql, terms?.targetId ?? '');
  if (target && !coming.some(({ id }) => id === target.id)) {
    coming.push({
      ...target,
      name: `${target.name} (${target.status === 'cancelled' ? 'cancelled' : 'started'})`,
    });
  }
  return {
    values: { ...termsValues(terms ?? DEFAULTS), ...overrides },
    guests: await namesOf(sql, terms?.guestIds ?? []),
    structures,
    targets: coming.map((event) => ({
      id: event.id,
      name: event.name,
      costCents: costOf(event),
      startsAt: event.startsAt,
      template: false,
      flights: flightsToCome(event),
    })),
    seasons: (await listSeasons(sql)).map(({ id, name }) => ({ id, name })),
    hasPassword: Boolean(terms?.passwordHash),
    priceFixed: false,
  };
}

function flightsToCome({ days }: Listing): number[] {
  return flightsOf(days ?? []).flatMap(({ state }, index) => (state === 'coming' ? index + 1 : []));
}
