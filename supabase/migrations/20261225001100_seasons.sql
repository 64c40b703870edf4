-- Seasons. Every number of points is in whole hundredths.

create table private.seasons (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  -- Both days are in the season, on the clocks of the club's time zone when it was last saved.
  first_day date not null,
  last_day date not null check (last_day >= first_day),
  time_zone text not null,
  -- The midnights before the first day and after the last.
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  -- Which events count, unless `season_choices` says otherwise.
  event_types text[] not null check (event_types <@ array['MTT', 'SNG', 'SATELLITE']),
  min_entries integer not null check (min_entries >= 2),
  formula text not null check (formula in ('square-root', 'linear')),
  -- Null counts all of a player's results.
  best_of integer check (best_of > 0),
  knockout_points integer not null check (knockout_points >= 0),
  ticket_places integer not null check (ticket_places >= 0),
  final_id uuid unique references public.tournaments,
  closed_at timestamptz,
  created_at timestamptz not null default now()
);

-- An admin's word on one event.
create table private.season_choices (
  season_id uuid not null references private.seasons on delete cascade,
  tournament_id uuid not null references public.tournaments,
  counts boolean not null,
  primary key (season_id, tournament_id)
);
create index on private.season_choices (tournament_id);

-- Written in the transaction that completes the event.
create table private.season_results (
  season_id uuid not null references private.seasons on delete cascade,
  user_id uuid not null references public.profiles,
  tournament_id uuid not null references public.tournaments,
  place integer not null,
  knockouts integer not null,
  place_points bigint not null,
  knockout_points bigint not null,
  primary key (season_id, user_id, tournament_id)
);
create index on private.season_results (user_id);
create index on private.season_results (tournament_id, season_id);

create table private.season_adjustments (
  -- Chosen by the sender, so that a form sent twice adjusts once.
  id uuid primary key,
  season_id uuid not null references private.seasons on delete cascade,
  user_id uuid not null references public.profiles,
  points bigint not null check (points <> 0),
  reason text not null,
  created_at timestamptz not null default now()
);
create index on private.season_adjustments (season_id, user_id);
create index on private.season_adjustments (user_id);

-- Each player's totals, so that a leaderboard sorts one row a player and adds up nothing.
create table private.season_standings (
  season_id uuid not null references private.seasons on delete cascade,
  user_id uuid not null references public.profiles,
  -- The best results and the adjustments together.
  points bigint not null,
  adjustment bigint not null,
  played integer not null,
  wins integer not null,
  best_result bigint not null,
  knockouts integer not null,
  -- Both are set when the season closes.
  place integer,
  qualified boolean,
  primary key (season_id, user_id)
);
create index on private.season_standings (user_id);

-- A season's ticket pays for its final and for nothing else.
alter table public.tickets
  add column season_id uuid references private.seasons,
  add column good_for uuid references public.tournaments,
  add check ((season_id is null) = (good_for is null));
create index on public.tickets (season_id) where season_id is not null;
create index on public.tickets (good_for) where good_for is not null;

-- Only the final may change, for when it is cancelled.
create function private.keep_closed_season() returns trigger
language plpgsql set search_path = '' as $$
begin
  if tg_op = 'DELETE' or to_jsonb(new) - 'final_id' <> to_jsonb(old) - 'final_id' then
    raise restrict_violation using message = 'A closed season cannot change';
  end if;
  return null;
end $$;

create trigger archived after update or delete on private.seasons
  for each row when (old.closed_at is not null) execute function private.keep_closed_season();

create function private.keep_season_archive() returns trigger
language plpgsql set search_path = '' as $$
begin
  if exists (
    select from private.seasons where closed_at is not null and id in (select season_id from changed)
  ) then
    raise restrict_violation using message = 'A closed season cannot change';
  end if;
  return null;
end $$;

revoke all on function private.keep_closed_season(), private.keep_season_archive()
  from public, anon, authenticated;

alter table private.seasons enable row level security;
revoke all on private.seasons from public, anon, authenticated;

do $$
declare
  name text;
  change text;
begin
  foreach name in array array[
    'season_choices', 'season_results', 'season_adjustments', 'season_standings'
  ] loop
    execute format('alter table private.%I enable row level security', name);
    execute format('revoke all on private.%I from public, anon, authenticated', name);
    foreach change in array array['update', 'delete'] loop
      execute format(
        'create trigger %I after %s on private.%I referencing old table as changed
           for each statement execute function private.keep_season_archive()',
        'archived_' || change, change, name);
    end loop;
  end loop;
end $$;
