-- What was said at the tables, for a limited time.

create table private.chat_lines (
  id bigint generated always as identity primary key,
  tournament_id uuid not null references public.tournaments,
  table_number integer not null,
  -- The hand that was being played at that table, if any was.
  hand_number integer,
  user_id uuid not null references public.profiles,
  text text not null,
  -- Said by a spectator, and so not heard by the table's players.
  from_rail boolean not null,
  said_at timestamptz not null default now()
);
create index on private.chat_lines (tournament_id, id);
create index on private.chat_lines (tournament_id, table_number, id);
create index on private.chat_lines (user_id, tournament_id, id);
create index on private.chat_lines (said_at);

alter table private.chat_lines enable row level security;
revoke all on private.chat_lines from public, anon, authenticated;
revoke all on sequence private.chat_lines_id_seq from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000400');
