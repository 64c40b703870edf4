-- What a director may spend, and whom the staff have entered.

-- The most house money that each director may commit in seven days. Null is no cap, which is what
-- a club that already has members keeps.
alter table public.club add column director_cap numeric(15, 2) check (director_cap >= 0);
update public.club set director_cap = 1000 where not exists (select from public.profiles);

-- A guarantee, a rise in one, or the entries of bots.
create table private.house_commitments (
  id bigint generated always as identity primary key,
  director_id uuid not null references public.profiles,
  tournament_id uuid not null references public.tournaments,
  amount numeric(15, 2) not null check (amount > 0),
  created_at timestamptz not null default now()
);
create index on private.house_commitments (director_id, created_at);
create index on private.house_commitments (tournament_id);

-- Its events' guarantees count against this member's cap.
alter table private.templates add column saved_by uuid references public.profiles;
create index on private.templates (saved_by);

-- An entry that staff made for somebody else, until that member has seen so.
create table private.staff_entries (
  entry_id uuid primary key references public.tournament_entries,
  user_id uuid not null references public.profiles,
  staff_id uuid not null references public.profiles
);
create index on private.staff_entries (user_id);
create index on private.staff_entries (staff_id);

alter table private.house_commitments enable row level security;
alter table private.staff_entries enable row level security;
revoke all on private.house_commitments, private.staff_entries from public, anon, authenticated;
revoke all on sequence private.house_commitments_id_seq from public, anon, authenticated;

insert into private.migrations (version) values ('20261229000300');
