import { DateTime } from 'luxon';
import { must } from '../../engine/invariant';
import type { SeasonTerms } from '../../engine/seasons/terms';
import type { Sql } from '../pool';
import { readClub } from '../settings/club';

export async function insertSeason(tx: Sql, terms: SeasonTerms): Promise<string> {
  const [made] = await tx<{ id: string }[]>`
    insert into private.seasons ${tx(await columns(tx, terms))} returning id`;
  return must(made).id;
}

export async function updateSeason(tx: Sql, id: string, terms: SeasonTerms): Promise<void> {
  await tx`update private.seasons set ${tx(await columns(tx, terms))} where id = ${id}`;
}

export async function dropSeason(tx: Sql, id: string): Promise<void> {
  await tx`delete from private.seasons where id = ${id}`;
}

async function columns(sql: Sql, terms: SeasonTerms) {
  const { timeZone } = await readClub(sql);
  const midnight = (day: string, days: number): Date =>
    DateTime.fromISO(day, { zone: timeZone }).plus({ days }).startOf('day').toJSDate();
  return {
    ...terms,
    pointsTable: sql.json(terms.pointsTable),
    timeZone,
    startsAt: midnight(terms.firstDay, 0),
    endsAt: midnight(terms.lastDay, 1),
  };
}
