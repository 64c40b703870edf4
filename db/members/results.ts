import type { TournamentType } from '../../engine/event/kinds';
import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { joinExtras } from '../tournaments/entry-extras';

/** An entry whose place is final. */
export interface Result {
  entryId: string;
  entryOrder: number;
  tournamentId: string;
  name: string;
  type: TournamentType;
  /** Milliseconds since 1970. */
  startedAt: number;
  place: number;
  entries: number;
  /** Rebuys and the add-on included, and a fee that was refunded left out. */
  costCents: Cents;
  prizeCents: Cents;
  bountiesCents: Cents;
  seatWon: boolean;
  disqualified: boolean;
  /** False if it was only recorded, or played as a guest. Its amounts are then 0, as no wallet moved. */
  inCredits: boolean;
}

export interface Career {
  events: number;
  /** Re-entries included. */
  entries: number;
  wins: number;
  cashes: number;
  spentCents: Cents;
  /** Prizes and bounties. */
  wonCents: Cents;
  bestPrizeCents: Cents;
}

type ResultRow = Omit<Result, 'startedAt' | 'costCents' | 'prizeCents' | 'bountiesCents'> & {
  startedAt: Date;
  cost: string;
  prize: string;
  bounties: string;
};

/** An entry that was refunded is no result, wherever it stood when its event was cancelled. */
function results(sql: Sql, userId: string) {
  return sql`
    tournament_entries e
    -- The limit keeps it a lookup, where a join may read every event of the room.
    cross join lateral (select * from tournaments where id = e.tournament_id limit 1) t
    ${joinExtras(sql, 'e')}
    cross join lateral (select (not t.recorded_only and e.guest_id is null)::integer as times) own
    cross join lateral (
      select own.times * (t.buy_in + t.entry_fee + extras.purchases - coalesce(sum(amount), 0)) as cost,
        own.times * e.prize as prize, own.times * extras.bounties as bounties
      from tournament_debts where entry_id = e.id and kind = 'fee-refund'
    ) paid
    where e.user_id = ${userId} and e.finish_position is not null and not t.practice
      and not exists (select from tournament_debts where entry_id = e.id and kind = 'refund')`;
}

/** Newest first. */
export async function listResults(
  sql: Sql,
  userId: string,
  request: PageRequest = {},
): Promise<Page<Result>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<ResultRow[]>`
    select e.id as entry_id, e.entry_order, t.id as tournament_id, t.name, t.type,
      coalesce(t.started_at, t.created_at) as started_at, e.finish_position as place,
      t.current_players as entries, paid.cost, paid.prize, own.times = 1 as in_credits,
      paid.bounties, e.seat_won, e.status = 'disqualified' as disqualified
    from ${results(sql, userId)} ${cursor === null ? sql`` : sql`and e.entry_order < ${cursor}`}
    order by e.entry_order desc limit ${limit + 1}`;
  const page = rows.map(({ cost, prize, bounties, ...row }) => ({
    ...row,
    startedAt: row.startedAt.getTime(),
    costCents: toCents(cost),
    prizeCents: toCents(prize),
    bountiesCents: toCents(bounties),
  }));
  return toPage(page, limit, (last) => last.entryOrder);
}

/** In the entries that have a result. A shared knockout counts as one. */
export async function countKnockouts(sql: Sql, userId: string): Promise<number> {
  const [row] = await sql<{ knockouts: number }[]>`
    select coalesce(sum(extras.knockouts), 0)::integer as knockouts from ${results(sql, userId)}`;
  return must(row).knockouts;
}

export async function readCareer(sql: Sql, userId: string): Promise<Career> {
  const [row] = await sql<
    (Pick<Career, 'events' | 'entries' | 'wins' | 'cashes'> &
      Record<'spent' | 'won' | 'best', string>)[]
  >`
    select count(distinct t.id) as events, count(*) as entries,
      count(*) filter (where e.finish_position = 1 and t.status <> 'cancelled') as wins,
      count(*) filter (where e.prize > 0) as cashes,
      coalesce(sum(paid.cost), 0) as spent,
      coalesce(sum(paid.prize + paid.bounties), 0) as won, coalesce(max(paid.prize), 0) as best
    from ${results(sql, userId)}`;
  const { spent, won, best, ...counts } = must(row);
  return {
    ...counts,
    spentCents: toCents(spent),
    wonCents: toCents(won),
    bestPrizeCents: toCents(best),
  };
}
