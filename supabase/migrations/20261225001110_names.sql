-- Names that can be told apart, and forgotten.

-- A second key, for a name whose small letters pass for other letters than their capitals do.
alter table public.profiles add column look_key text unique;
alter table private.imported_members add column look_key text unique;

-- Kept only so that closing the account can find them in the feeds and the log.
create table private.former_names (
  user_id uuid not null references public.profiles,
  name text not null,
  primary key (user_id, name)
);
alter table private.former_names enable row level security;
revoke all on private.former_names from public, anon, authenticated;

-- The log stays append-only, except that closing an account takes its names out of the text.
drop trigger append_only on private.admin_acts;
create trigger append_only
  before update of id, admin_id, tournament_id, member_id, created_at or delete or truncate
  on private.admin_acts
  for each statement execute function private.refuse_change();
create trigger text_is_kept before update on private.admin_acts
  for each statement
  when (current_setting('shuffleup.forgetting', true) is distinct from 'on')
  execute function private.refuse_change();
