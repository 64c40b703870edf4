import type { LoaderFunctionArgs } from '@remix-run/node';
import { settingsOf } from '../../../db/floor/edit-event';
import { namesOf } from '../../../db/floor/players';
import { MAX_PAGE_SIZE } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import { findStructure, listStructures } from '../../../db/structures/structures';
import type { Terms } from '../../../db/templates/template';
import { findTournament, type TournamentDetails } from '../../../db/tournaments/details';
import { listTournaments } from '../../../db/tournaments/lobby';
import type { TournamentSettings } from '../../../db/tournaments/settings';
import { notFound } from '../../http/refuse-page';
import { DEFAULT_VALUES, termsValues, type EventFormData, type FormValues } from './form-values';

export async function requireEvent(sql: Sql, id = ''): Promise<TournamentDetails> {
  const event = await findTournament(sql, id);
  if (!event) throw notFound('tournament');
  return event;
}

/** The settings of the event that `?copy=` names, if the address has one. */
export async function copiedSettings({
  request,
  context,
}: LoaderFunctionArgs): Promise<TournamentSettings | null> {
  const id = new URL(request.url).searchParams.get('copy');
  return id === null ? null : settingsOf(context.db.sql, await requireEvent(context.db.sql, id));
}

/** The form's choices, and its first values: `overrides` over the terms, or over the defaults. */
export async function loadEventForm(
  sql: Sql,
  terms: Terms | null,
  overrides: FormValues,
): Promise<EventFormData> {
  const structures = await listStructures(sql);
  const own = terms && (await findStructure(sql, terms.structureId));
  if (own?.archived) structures.push({ ...own, name: `${own.name} (archived)` });

  const coming = await listTournaments(sql, {
    statuses: ['registering'],
    minCostCents: 1,
    limit: MAX_PAGE_SIZE,
  });
  return {
    values: { ...(terms ? termsValues(terms) : DEFAULT_VALUES), ...overrides },
    guests: await namesOf(sql, terms?.guestIds ?? []),
    structures,
    targets: coming.rows.map(({ id, name, buyInCents, feeCents, startsAt }) => ({
      id,
      name,
      costCents: buyInCents + feeCents,
      startsAt,
      template: false,
    })),
    hasPassword: Boolean(terms?.passwordHash),
    priceFixed: false,
  };
}
