-- A delayed broadcast of one table, with its cards up.

alter table public.tournaments add column streamable boolean not null default false;

-- The staff's choice. With none, or once that table has stopped, it is the lowest in play.
create table private.featured_tables (
  tournament_id uuid primary key references public.tournaments,
  table_number integer not null
);

-- Each hand that ended at the featured table, with the event as it stood then. It holds no card.
create table private.featured_hands (
  tournament_id uuid not null references public.tournaments,
  number integer not null,
  -- The event's play time when the hand ended.
  play_ms bigint not null,
  format smallint not null default 1,
  scene jsonb not null,
  -- [{playerId, stack}], the largest stacks first.
  leaders jsonb not null,
  primary key (tournament_id, number)
);

alter table private.featured_tables enable row level security;
alter table private.featured_hands enable row level security;
revoke all on private.featured_tables, private.featured_hands from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000420');
