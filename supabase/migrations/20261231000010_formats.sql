-- Shootouts, flights and mystery bounties.

alter table public.tournaments
  add column round_break_seconds integer not null default 300 check (round_break_seconds >= 0),
  -- No foreign key: a season refers to its final, and a restore loads tables in order of reference.
  add column seed_season_id uuid,
  -- The seats of a shootout's first round, and so the most entries. The host sets it.
  add column draw_size integer,
  add column flight_levels integer not null default 0 check (flight_levels >= 0),
  -- [{day, time}], for each flight after the first and then the final day, as they were given.
  add column later_starts jsonb not null default '[]',
  -- [{startsAt, state, entries, out}], for each flight and then the final day. From the start on,
  -- the host sets it. Null without flights.
  add column days jsonb,
  add column target_flight integer check (target_flight > 0),
  add column mystery_bounty boolean not null default false,
  add column envelope_players integer check (envelope_players >= 2);

alter table public.tournament_entries
  add column flight smallint check (flight > 0),
  drop constraint tournament_entries_status_check,
  -- `qualified` has come through a flight, and waits for the final day.
  add constraint tournament_entries_status_check check (status in (
    'waiting', 'playing', 'qualified', 'out', 'disqualified', 'removed', 'withdrawn'
  ));

-- A shootout's tables. Those who went out at one still have its number in their entries.
create table private.round_tables (
  tournament_id uuid not null references public.tournaments,
  table_number integer not null,
  round integer not null,
  -- Set when the winner moves on to the next round.
  winner_entry_id uuid references public.tournament_entries,
  primary key (tournament_id, table_number)
);
create index on private.round_tables (winner_entry_id);

alter table private.round_tables enable row level security;
revoke all on private.round_tables from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000010');
