/** Giving a guest's results to a member. All of it runs under `lockSeasons` and `lockGuest`. */
import type { Sql } from '../pool';
import { selectSeasons, type Season } from '../seasons/season';

export interface Gift {
  guestId: string;
  memberId: string;
}

/** `name` is the event's or the season's. */
export interface GiftClash {
  refusal: 'guest-still-playing' | 'both-played' | 'both-in-closed-season';
  name: string;
}

export async function findGiftClash(
  sql: Sql,
  { guestId, memberId }: Gift,
): Promise<GiftClash | null> {
  const [clash] = await sql<GiftClash[]>`
    select 'both-played' as refusal, t.name
    from tournament_registrations g
    join tournament_registrations m on m.tournament_id = g.tournament_id and m.user_id = ${memberId}
    join tournaments t on t.id = g.tournament_id
    where g.user_id = ${guestId}
    union all
    select 'both-played', concat_ws(' ', nullif(n.name, ''), n.day)
    from private.imported_entries g
    join private.imported_entries m on m.night_id = g.night_id and m.user_id = ${memberId}
    join private.imported_nights n on n.id = g.night_id
    where g.user_id = ${guestId}
    union all
    select 'both-in-closed-season', s.name
    from private.season_standings g
    join private.season_standings m on m.season_id = g.season_id and m.user_id = ${memberId}
    join private.seasons s on s.id = g.season_id and s.closed_at is not null
    where g.user_id = ${guestId}
    union all
    select 'guest-still-playing', t.name from tournaments t
    where t.settled_at is null and t.id in (
      select tournament_id from tournament_registrations where user_id = ${guestId})
    limit 1`;
  return clash ?? null;
}

/** The open seasons in which the guest stands. */
export function listOpenSeasonsOf(sql: Sql, guestId: string): Promise<Season[]> {
  return selectSeasons(
    sql,
    sql`where s.closed_at is null
      and s.id in (select season_id from private.season_standings where user_id = ${guestId})`,
  );
}

/** Returns the number of events. The totals of open seasons are left to be added up again. */
export async function moveResults(tx: Sql, { guestId, memberId }: Gift): Promise<number> {
  const theirs = tx`select tournament_id from tournament_entries where user_id = ${guestId}`;
  await tx`
    update tournament_events set data = replace(data::text, ${guestId}, ${memberId})::jsonb
    where tournament_id in (${theirs}) and strpos(data::text, ${guestId}) > 0`;
  await tx`
    update tournament_entries
    set play_state = replace(play_state::text, ${guestId}, ${memberId})::jsonb
    where tournament_id in (${theirs}) and strpos(play_state::text, ${guestId}) > 0`;
  await tx`
    with entries as (
      update tournament_entries set user_id = ${memberId} where user_id = ${guestId}
    ), winners as (
      update tournament_knockouts set user_id = ${memberId} where user_id = ${guestId}
    ), disqualified as (
      update private.disqualifications set user_id = ${memberId} where user_id = ${guestId}
    ), scored as (
      update private.season_results set user_id = ${memberId} where user_id = ${guestId}
    ), adjusted as (
      update private.season_adjustments set user_id = ${memberId} where user_id = ${guestId}
    )
    update private.season_standings set user_id = ${memberId}
    where user_id = ${guestId}
      and season_id in (select id from private.seasons where closed_at is not null)`;
  await tx`update tournament_knockouts set victim_id = ${memberId} where victim_id = ${guestId}`;
  const moved = await tx`
    update tournament_registrations set user_id = ${memberId} where user_id = ${guestId}`;
  const imported = await tx<{ nightId: string }[]>`
    update private.imported_entries set user_id = ${memberId} where user_id = ${guestId}
    returning night_id`;
  return moved.count + new Set(imported.map(({ nightId }) => nightId)).size;
}

/** Frees the guest's name. The ledger and the log keep showing it, until the member's is erased. */
export async function retireGuest(tx: Sql, { guestId, memberId }: Gift): Promise<void> {
  await tx`insert into private.given_guests (guest_id, member_id) values (${guestId}, ${memberId})`;
  await tx`update profiles set status = 'deleted', name_key = ${guestId} where id = ${guestId}`;
}
