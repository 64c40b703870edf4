-- What a member has noted about another player. Only its author is ever shown a note.

create table private.player_notes (
  author_id uuid not null references public.profiles,
  player_id uuid not null references public.profiles,
  text text not null default '',
  -- A colour's name.
  label text,
  primary key (author_id, player_id)
);
create index on private.player_notes (player_id);

alter table private.player_notes enable row level security;
revoke all on private.player_notes from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000620');
