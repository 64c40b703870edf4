-- Who knocked out whom, in every event.

-- One row for each winner of the pot that held the victim's last chips.
create table public.tournament_knockouts (
  tournament_id uuid not null references public.tournaments,
  hand_number integer not null,
  victim_entry_id uuid not null references public.tournament_entries,
  victim_id uuid not null references public.profiles,
  entry_id uuid not null references public.tournament_entries,
  user_id uuid not null references public.profiles,
  -- How many split that pot.
  ways smallint not null check (ways > 0),
  -- This winner's share of the victim's bounty: what was paid, and what joined their own.
  paid numeric(15, 2) not null default 0 check (paid >= 0),
  added numeric(15, 2) not null default 0 check (added >= 0),
  primary key (victim_entry_id, entry_id)
);
create index on public.tournament_knockouts (tournament_id, user_id);
create index on public.tournament_knockouts (entry_id);
create index on public.tournament_knockouts (user_id);
create index on public.tournament_knockouts (victim_id);

alter table public.tournament_knockouts enable row level security;
revoke all on public.tournament_knockouts from public, anon, authenticated;
