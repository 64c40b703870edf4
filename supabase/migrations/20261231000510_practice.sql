-- Bots' levels and styles, and practice games against them.

alter table public.tournament_entries
  -- Both null for a member, and for the usual bot.
  add column bot_level text check (bot_level in ('easy', 'medium', 'hard')),
  add column bot_style text
    check (bot_style in ('balanced', 'tight', 'loose', 'aggressive', 'passive')),
  add check ((bot_level is null) = (bot_style is null));

alter table public.tournaments
  -- One member's free game against bots. It is in no list, result or season.
  add column practice boolean not null default false;

insert into private.migrations (version) values ('20261231000510');
