import type { Whose } from '../hands/read';
import type { Sql } from '../pool';

export interface NextEvent {
  id: string;
  name: string;
}

/**
 * An event that anybody may enter and the player has not. The next from the same template comes
 * first, then one of the same name, then one of the same kind, and then the soonest.
 */
export async function findNextLike(
  sql: Sql,
  { tournamentId, playerId }: Whose,
): Promise<NextEvent | null> {
  const [next] = await sql<NextEvent[]>`
    select t.id, t.name
    from tournaments played
      left join private.template_events its on its.tournament_id = played.id,
      tournaments t left join private.template_events made on made.tournament_id = t.id
    where played.id = ${tournamentId} and t.id <> played.id and t.ended_at is null
      and t.registration_open and not (t.practice or t.guests_only or t.tickets_only or t.has_password)
      and (t.max_players is null or t.current_players < t.max_players)
      and not exists (
        select from tournament_entries e where e.tournament_id = t.id and e.user_id = ${playerId}
          and e.status not in ('withdrawn', 'removed'))
    order by coalesce(made.template_id = its.template_id, false) desc, t.name = played.name desc,
      t.type = played.type desc, t.starts_at nulls first, t.created_at
    limit 1`;
  return next ?? null;
}
