import type { Journal } from '../../engine/tournament/journal';
import type { Sql } from '../pool';
import { SHARED_LOCK_TIMEOUT, type Lease } from './leases';
import type { Changes } from './rows';

/** One tournament's commit, in which only hands in progress and the clocks moved. As JSON. */
export interface Steps {
  lease: Lease;
  json: string;
}

/** The tables whose hand took a step, and neither began nor ended. */
export function steppedTables(journal: Journal): { number: number; steps: unknown }[] {
  const rows = [];
  for (const table of journal.steps) {
    if (table.openHand && !journal.openHands.has(table)) {
      rows.push({ number: table.number, steps: table.openHand.hand.steps });
    }
  }
  return rows;
}

export function stepsOf({ t, journal }: Changes, lease: Lease, clocks: boolean): Steps | null {
  const tables = steppedTables(journal);
  if (tables.length === 0 && !clocks) return null;
  const state = clocks ? t.progress : null;
  const json = JSON.stringify({ id: lease.tournamentId, epoch: lease.epoch, tables, state });
  return { lease, json };
}

/**
 * Stores the steps of any number of tournaments in one round trip, and returns the ids of those
 * stored. It leaves out any whose lease has passed, or is locked by somebody who is taking it.
 * Steps that are `shared` fail rather than let one tournament's locked row hold up the others.
 */
export async function storeSteps(
  sql: Sql,
  commits: readonly Steps[],
  way: 'shared' | 'alone',
): Promise<Set<string>> {
  const json = `[${commits.map((commit) => commit.json).join()}]`;
  const rows = await sql<{ id: string }[]>`
    with held as materialized (
      select given.id, given.tables, given.state,
        set_config('lock_timeout', ${way === 'shared' ? SHARED_LOCK_TIMEOUT : '0'}, true)
      from json_to_recordset(${json}::text::json)
        as given (id uuid, epoch integer, tables json, state jsonb),
      lateral (
        select from private.leases where tournament_id = given.id and epoch = given.epoch
        for no key update skip locked
      ) lease
    ), clocks as (
      update public.tournament_progress p set state = held.state, updated_at = now()
      from held where p.tournament_id = held.id and held.state is not null
    )
    select id, private.store_steps(id, tables) from held`;
  return new Set(rows.map((row) => row.id));
}
