import type { TournamentStatus } from '../../engine/event/rules';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { invalid, type Checked } from '../field-problems';
import type { Sql } from '../pool';
import type { SettingsProblems, TournamentSettings } from './settings';

/** Locks the target, so that its price cannot change before the satellite is there to fix it. */
export async function checkTarget(
  tx: Sql,
  satellite: { id: string | null; targetId: string; startsAt: Date | null },
): Promise<Checked<'targetId', { seatCostCents: Cents }>> {
  const [target] = await tx<{ status: TournamentStatus; cost: string; startsAt: Date | null }[]>`
    select status, buy_in + entry_fee as cost, starts_at from tournaments
    where id = ${satellite.targetId} for share`;
  const refused = (problem: string) => invalid({ targetId: problem });

  if (!target) return refused('There is no such event.');
  if (satellite.id && (await feeds(tx, satellite.targetId, satellite.id))) {
    return refused('That target leads back to this satellite.');
  }
  if (target.status === 'completed' || target.status === 'cancelled') {
    return refused('That target has ended.');
  }
  if (target.status !== 'registering') return refused('That target has already started.');
  if (target.startsAt && satellite.startsAt && target.startsAt <= satellite.startsAt) {
    return refused('The target must start after its satellite.');
  }
  const seatCostCents = toCents(target.cost);
  if (seatCostCents === 0) return refused('That target is free, so a seat in it has no cost.');
  return { ok: true, seatCostCents };
}

/** An event counts as feeding itself. */
async function feeds(sql: Sql, fromId: string, toId: string): Promise<boolean> {
  const rows = await sql`
    with recursive chain (id) as (
      select ${fromId}::uuid
      union select t.target_id from chain join tournaments t using (id)
    )
    select from chain where id = ${toId}`;
  return rows.length > 0;
}

/** What new settings for an event would break for the satellites that feed it. */
export async function feederProblems(
  sql: Sql,
  id: string,
  settings: TournamentSettings,
): Promise<SettingsProblems> {
  const [last] = await sql<{ name: string; startsAt: Date; seatCostCents: Cents }[]>`
    select name, starts_at, prize_plan -> 'seatCostCents' as seat_cost_cents from tournaments
    where target_id = ${id} and status <> 'cancelled' order by starts_at desc limit 1`;
  if (!last) return {};
  if (settings.buyInCents + settings.feeCents !== last.seatCostCents) {
    return { buyInCents: `The price is fixed, because ${last.name} awards seats at it.` };
  }
  if (settings.startsAt && settings.startsAt <= last.startsAt) {
    return { startsAt: `This event must start after its satellite, ${last.name}.` };
  }
  return {};
}
