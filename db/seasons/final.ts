import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { selectSeasons, type Season } from './season';

export interface FinalChoice {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  startsAt: number;
  costCents: Cents;
}

/** The events that could be this season's final, soonest first. */
export async function listFinalChoices(sql: Sql, seasonId: string | null): Promise<FinalChoice[]> {
  const rows = await sql<{ id: string; name: string; startsAt: Date; cost: string }[]>`
    -- starts_at is not null: only a sit-and-go has no start.
    select id, name, starts_at, buy_in + entry_fee as cost from tournaments t
    where ended_at is null and status = 'registering' and type <> 'SNG' and not exists (
      select from private.seasons where final_id = t.id and id is distinct from ${seasonId}::uuid)
    order by starts_at, id`;
  return rows.map(({ cost, startsAt, ...row }) => ({
    ...row,
    startsAt: startsAt.getTime(),
    costCents: toCents(cost),
  }));
}

export async function findSeasonOfFinal(sql: Sql, finalId: string): Promise<Season | null> {
  return (await selectSeasons(sql, sql`where s.final_id = ${finalId}`))[0] ?? null;
}

export async function countOthersIn(
  sql: Sql,
  finalId: string,
  winnerIds: string[],
): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from tournament_registrations
    where tournament_id = ${finalId} and user_id <> all(${winnerIds}::uuid[])`;
  return must(row).count;
}

export async function setFinal(tx: Sql, seasonId: string, finalId: string): Promise<void> {
  await tx`update private.seasons set final_id = ${finalId} where id = ${seasonId}`;
}
