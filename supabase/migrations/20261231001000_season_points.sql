-- A club's own points, and results that were played before it moved here.

alter table public.tournaments
  add column points_multiplier numeric(4, 2) not null default 1 check (points_multiplier > 0);

alter table private.seasons
  drop constraint seasons_formula_check,
  add check (formula in ('square-root', 'linear', 'table')),
  add column points_table jsonb not null default '[]',
  add column points_table_format smallint not null default 1,
  add column attendance_points integer not null default 0 check (attendance_points >= 0);

create table private.result_imports (
  id uuid primary key default gen_random_uuid(),
  season_id uuid not null references private.seasons on delete cascade,
  created_at timestamptz not null default now()
);
create index on private.result_imports (season_id);

-- These are no rows of `tournaments`, since they have no books, no hands and no page.
create table private.imported_nights (
  id uuid primary key,
  season_id uuid not null references private.seasons on delete cascade,
  import_id uuid not null references private.result_imports on delete cascade,
  -- It has a name, a day or both.
  name text not null,
  day date check (day is not null or name <> ''),
  -- Orders the nights that share a day, or have none.
  position integer not null,
  entries integer not null check (entries > 0),
  points_multiplier numeric(4, 2) not null check (points_multiplier > 0),
  unique (season_id, position)
);
create index on private.imported_nights (import_id);

create table private.imported_entries (
  season_id uuid not null references private.seasons on delete cascade,
  night_id uuid not null references private.imported_nights on delete cascade,
  position integer not null,
  user_id uuid not null references public.profiles,
  place integer not null check (place > 0),
  knockouts integer not null check (knockouts >= 0),
  -- The sheet's own points, which stand in place of the season's.
  given_points bigint,
  primary key (night_id, position)
);
create index on private.imported_entries (season_id);
create index on private.imported_entries (user_id);

alter table private.season_results drop constraint season_results_pkey;
alter table private.season_results
  alter column tournament_id drop not null,
  add column night_id uuid references private.imported_nights on delete cascade,
  add check ((tournament_id is null) <> (night_id is null)),
  -- The one that it was scored with, which a closed season keeps whatever becomes of the event's.
  add column multiplier numeric(4, 2) not null default 1;
alter table private.season_results
  add column event_id uuid not null generated always as (coalesce(tournament_id, night_id)) stored,
  add primary key (season_id, user_id, event_id);
create index on private.season_results (night_id) where night_id is not null;

do $$
declare
  name text;
  change text;
begin
  foreach name in array array['result_imports', 'imported_nights', 'imported_entries'] loop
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

insert into private.migrations (version) values ('20261231001000');
