-- What a tournament's host writes as it deals.

-- Apart from `tournaments`, because registering locks that row and play must not wait for it.
create table public.tournament_progress (
  tournament_id uuid primary key references public.tournaments,
  hands_played integer not null default 0,
  players_left integer not null default 0,
  level integer not null default 1,
  -- Chips in play are always those issued less those removed.
  chips_issued bigint not null default 0,
  chips_removed bigint not null default 0,
  -- The clocks and the rest of the host's state that belongs to no table or entry.
  state jsonb not null,
  updated_at timestamptz not null default now()
) with (fillfactor = 50);

-- Whoever holds the current epoch is the tournament's one writer.
create table private.leases (
  tournament_id uuid primary key references public.tournaments,
  epoch integer not null
);

-- Apart from `leases`, so that renewing never waits for a commit's lock on the epoch.
create table private.lease_terms (
  tournament_id uuid primary key references private.leases,
  epoch integer not null,
  holder text not null,
  -- The connection that renews it. When that is gone, there is no need to wait for the term to end.
  backend_pid integer,
  expires_at timestamptz not null
) with (fillfactor = 50);

-- Each table's hand in progress. Playing its steps over its setup and deck restores it.
create table private.open_hands (
  tournament_id uuid not null references public.tournaments,
  table_number integer not null,
  deal json not null,
  sealed_deck bytea not null,
  steps json not null,
  primary key (tournament_id, table_number)
) with (fillfactor = 50);

create table private.hands (
  tournament_id uuid not null references public.tournaments,
  number integer not null,
  -- The hand's number in the whole room, as trackers and disputes want it.
  id bigint generated always as identity unique,
  table_number integer not null,
  user_ids uuid[] not null,
  -- All that was public in the hand.
  record json not null,
  -- Two for each player, in the record's order.
  sealed_cards bytea not null,
  started_at timestamptz not null,
  ended_at timestamptz not null default now(),
  primary key (tournament_id, number)
);

alter table public.tournament_progress enable row level security;
alter table private.leases enable row level security;
alter table private.lease_terms enable row level security;
alter table private.open_hands enable row level security;
alter table private.hands enable row level security;
