-- Guests: people who have results and no account.

-- A guest is a profile with no wallet. Its `name_key` starts with `guest:`, so that it is unique
-- among the guests and leaves the name free for when they sign up.
alter table public.profiles
  drop constraint profiles_status_check,
  add constraint profiles_status_check
    check (status in ('pending', 'active', 'suspended', 'deleted', 'guest'));

create index on public.profiles (name_key) where status = 'guest';

-- The guests whose results went to a member. The ledger and the log still name the guest.
create table private.given_guests (
  guest_id uuid primary key references public.profiles,
  member_id uuid not null references public.profiles
);

create index on private.given_guests (member_id);

alter table private.given_guests enable row level security;
revoke all on private.given_guests from public, anon, authenticated;

alter table public.tournament_entries
  -- The guest who played it, for whom the house paid. It stays when the result goes to a member.
  add column guest_id uuid references public.profiles;

create index on public.tournament_entries (guest_id) where guest_id is not null;

insert into private.migrations (version) values ('20261231000900');
