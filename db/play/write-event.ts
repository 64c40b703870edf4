import type { TournamentStatus } from '../../engine/event/kinds';
import type { Progress } from '../../engine/tournament/progress';
import { playersLeft, takesLateEntries } from '../../engine/tournament/results/field';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { fromCents } from '../cents';
import type { Changes, RowKind, Write } from './rows';

/** Only milestones write the tournament's own row, since registering holds its lock. */
export function writeStatus({ tournamentId, t, journal }: Changes): Write[] {
  const ended = hasEnded(t);
  if (!journal.milestone && !ended) return [];
  const { progress } = t;
  const open = progress.registration !== 'closed';
  const status = statusOf(progress);
  // While registration is open, the row counts entries that the engine has not yet heard of.
  const entries = open ? null : progress.entries;
  const guarantee = fromCents(t.rules.guaranteeCents);
  const ladder = t.ladder && JSON.stringify(t.ladder);
  const lateMs = takesLateEntries(t) ? untilLateRegistrationEndsMs(progress) : null;
  const days = progress.flights ? JSON.stringify(progress.flights.days) : null;
  const drawSize = progress.round?.drawSize ?? null;
  return [
    (tx) => tx`
      update public.tournaments
      set status = ${status}, registration_open = ${open}, guaranteed = ${guarantee},
        current_players = coalesce(${entries}, current_players - ${journal.turnedAway}),
        days = ${days}::text::jsonb, draw_size = ${drawSize},
        prize_ladder = coalesce(prize_ladder, ${ladder}::text::jsonb),
        late_reg_until = coalesce(
          now() + ${lateMs}::bigint * interval '1 millisecond',
          case when late_reg_until > now() then now() else late_reg_until end
        ),
        started_at = coalesce(started_at, now()),
        ended_at = case when ${ended} then coalesce(ended_at, now()) end
      where id = ${tournamentId}`,
  ];
}

/** `completed` is for `compute-payouts` to set, once every debt is paid. */
function statusOf({ outcome, finalTable }: Progress): TournamentStatus {
  if (outcome === 'cancelled') return 'cancelled';
  return finalTable ? 'final_table' : 'running';
}

function untilLateRegistrationEndsMs(progress: Progress): number {
  const { break: due, now, lateRegistrationEndsAt, levelClock } = progress;
  const breakMs = !due ? 0 : due.endsAt === null ? due.durationMs : due.endsAt - now;
  return Math.round(lateRegistrationEndsAt - levelClock + breakMs);
}

export const PROGRESS: RowKind = {
  rowsOf: ({ tournamentId, t }) => [
    { id: tournamentId, players: playersLeft(t), state: t.progress },
  ],
  store: (tx, json) => tx`
    insert into public.tournament_progress
      (tournament_id, hands_played, players_left, level, chips_issued, chips_removed, state)
    select id, (state -> 'handsPlayed')::integer, players, (state -> 'level')::integer,
      (state -> 'chipsIssued')::bigint, (state -> 'chipsRemoved')::bigint, state
    from json_to_recordset(${json}::text::json) as given (id uuid, players integer, state jsonb)
    on conflict (tournament_id) do update
    set hands_played = excluded.hands_played, players_left = excluded.players_left,
      level = excluded.level, chips_issued = excluded.chips_issued,
      chips_removed = excluded.chips_removed, state = excluded.state, updated_at = now()`,
};

export const FEED: RowKind = {
  rowsOf: ({ tournamentId, journal }) =>
    journal.feed.map((item) => ({ tournament: tournamentId, ...item })),
  store: (tx, json) => tx`
    insert into public.tournament_events (tournament_id, number, type, data)
    select tournament, number, event ->> 'type', event
    from json_to_recordset(${json}::text::json)
      as item (tournament uuid, number integer, event jsonb)`,
};
