-- Omaha and mixed events. A stored hand may now name its game, and have four hole cards a player.

alter table public.tournaments
  -- A mixed event's games, one a level.
  add column rotation jsonb not null default '[]';

insert into private.migrations (version) values ('20261231000100');
