import type { RebuyTerms } from '../../engine/event/rebuys';
import type { Rules } from '../../engine/event/rules';
import type { AnteKind } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import type { PrizePlan } from '../../engine/prizes/plan';
import type { Stage } from '../../engine/structures/structure';
import { SECOND_MS } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import type { PlayTerms } from '../tournaments/settings';

/** On the club's clock. */
const HOURLY_BREAK_MINUTE = 55;

interface Row extends PlayTerms {
  seatsPerTable: number;
  startingStack: number;
  levels: Stage[];
  anteKind: AnteKind;
  buyIn: string;
  bounty: string;
  progressiveBounty: boolean;
  rebuyTerms: RebuyTerms | null;
  entryFee: string;
  guaranteed: string;
  prizePlan: PrizePlan;
  timeZone: string;
}

export async function readRules(sql: Sql, tournamentId: string): Promise<Rules> {
  const [found] = await sql<Row[]>`
    select seats_per_table, starting_stack, levels, ante_kind, buy_in, entry_fee, guaranteed,
      bounty, progressive_bounty, rebuy_terms, allow_chops,
      prize_plan, late_reg_seconds, action_seconds, time_bank_seconds, disconnect_seconds,
      hourly_breaks, remove_no_shows, (select time_zone from public.club)
    from public.tournaments where id = ${tournamentId}`;
  const row = must(found, 'the tournament is gone');
  return {
    seatsPerTable: row.seatsPerTable,
    startingStack: row.startingStack,
    structure: { levels: row.levels, anteKind: row.anteKind },
    buyInCents: toCents(row.buyIn),
    bountyCents: toCents(row.bounty),
    progressiveBounty: row.progressiveBounty,
    rebuys: row.rebuyTerms,
    feeCents: toCents(row.entryFee),
    guaranteeCents: toCents(row.guaranteed),
    prizes: row.prizePlan,
    allowChops: row.allowChops,
    lateRegistrationMs: row.lateRegSeconds * SECOND_MS,
    actionMs: row.actionSeconds * SECOND_MS,
    timeBankMs: row.timeBankSeconds * SECOND_MS,
    disconnectMs: row.disconnectSeconds * SECOND_MS,
    hourlyBreakMinute: row.hourlyBreaks ? utcMinuteOfBreak(row.timeZone, new Date()) : null,
    removeNoShows: row.removeNoShows,
  };
}

/** Some time zones are not a whole number of hours from UTC. */
function utcMinuteOfBreak(timeZone: string, now: Date): number {
  const localMinute = Number(now.toLocaleString('en', { timeZone, minute: 'numeric' }));
  return (HOURLY_BREAK_MINUTE + now.getUTCMinutes() - localMinute + 60) % 60;
}
