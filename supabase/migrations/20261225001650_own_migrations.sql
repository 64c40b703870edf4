-- Supabase's history also holds the migrations of the project's owner, under any name and version.
-- So each of Shuffleup's, from this one on, records itself here, whichever tool applies it.
create table private.migrations (
  version text primary key
);
alter table private.migrations enable row level security;
revoke all on private.migrations from public, anon, authenticated;

insert into private.migrations (version) values ('20261225001650');
