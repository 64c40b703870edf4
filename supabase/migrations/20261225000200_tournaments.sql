-- Events, and who has entered them.

create table public.blind_structures (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  -- [{level, small, big, ante, duration}], with {break: true, duration} between; in minutes.
  levels jsonb not null,
  format smallint not null default 1,
  ante_kind text not null default 'each' check (ante_kind in ('each', 'big-blind')),
  archived boolean not null default false,
  created_at timestamptz not null default now()
);

create table public.tournaments (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  type text not null check (type in ('MTT', 'SNG', 'SATELLITE')),
  status text not null default 'registering'
    check (status in ('registering', 'running', 'final_table', 'completed', 'cancelled')),
  buy_in numeric(15, 2) not null default 0 check (buy_in >= 0),
  entry_fee numeric(15, 2) not null default 0 check (entry_fee >= 0),
  guaranteed numeric(15, 2) not null default 0 check (guaranteed >= 0),
  -- The buy-ins or the guarantee, whichever is larger.
  prize_pool numeric(15, 2) not null default 0,
  starting_stack bigint not null default 10000 check (starting_stack > 0),
  min_players integer not null default 2 check (min_players >= 2),
  max_players integer check (max_players >= min_players),
  -- Entries that count, re-entries included.
  current_players integer not null default 0,
  seats_per_table smallint not null default 9 check (seats_per_table between 2 and 10),
  blind_structure_id uuid not null references public.blind_structures,
  -- The format of `levels`, `prize_plan` and `prize_ladder`.
  format smallint not null default 1,
  -- Copied from the structure, so that editing one changes no existing event.
  levels jsonb not null,
  ante_kind text not null default 'each' check (ante_kind in ('each', 'big-blind')),
  prize_plan jsonb not null default '{"kind": "standard"}',
  -- Null until registration has closed and the prizes are fixed.
  prize_ladder jsonb,
  target_id uuid references public.tournaments,
  late_reg_seconds integer not null default 0 check (late_reg_seconds >= 0),
  max_re_entries integer not null default 0 check (max_re_entries >= 0),
  action_seconds integer not null default 20 check (action_seconds > 0),
  time_bank_seconds integer not null default 30 check (time_bank_seconds >= 0),
  disconnect_seconds integer not null default 120 check (disconnect_seconds >= 0),
  hourly_breaks boolean not null default false,
  remove_no_shows boolean not null default false,
  -- Who may enter. The password and the guest list are in `private`.
  has_password boolean not null default false,
  guests_only boolean not null default false,
  tickets_only boolean not null default false,
  -- Made by `--demo`, which keeps one of each type going.
  demo boolean not null default false,
  registration_open boolean not null default true,
  -- It fell due during downtime, and waits for an admin to start, move or refund it.
  overdue boolean not null default false,
  -- Null for a sit-and-go, which starts when it is full.
  starts_at timestamptz,
  -- An estimate for display: breaks, pauses and downtime move it.
  late_reg_until timestamptz,
  started_at timestamptz,
  -- Play is over, and every place and debt is recorded.
  ended_at timestamptz,
  -- Every debt is paid.
  settled_at timestamptz,
  created_at timestamptz not null default now()
);
create index on public.tournaments (blind_structure_id);
create index on public.tournaments (target_id);
create index on public.tournaments (status, starts_at) where ended_at is null;
create index on public.tournaments (ended_at, id) where ended_at is not null;
create index on public.tournaments (id) where ended_at is not null and settled_at is null;

create table private.event_passwords (
  tournament_id uuid primary key references public.tournaments,
  password_hash text not null
);

create table private.event_guests (
  tournament_id uuid not null references public.tournaments,
  user_id uuid not null references public.profiles,
  primary key (tournament_id, user_id)
);
create index on private.event_guests (user_id);

create table public.tournament_tables (
  id uuid primary key default gen_random_uuid(),
  tournament_id uuid not null references public.tournaments,
  -- 0 is the final table. A number is never used twice.
  table_number integer not null check (table_number >= 0),
  status text not null default 'active' check (status in ('active', 'final_table', 'closed')),
  format smallint not null default 1,
  -- A copy of the seating between hands: [{seat, user_id, name, bot, stack}].
  players jsonb not null default '[]',
  -- The last hand's button and blinds, from which the next hand's follow.
  positions jsonb,
  unique (tournament_id, table_number)
) with (fillfactor = 70);

-- One for each player in an event. The columns from `current_stack` on are copies from the entries.
create table public.tournament_registrations (
  id uuid primary key default gen_random_uuid(),
  tournament_id uuid not null references public.tournaments,
  user_id uuid not null references public.profiles,
  registered_at timestamptz not null default now(),
  current_stack bigint not null default 0,
  table_id uuid references public.tournament_tables,
  seat_number smallint,
  -- The best final place among the player's entries, and the total that they won.
  finish_position integer,
  prize_won numeric(15, 2) not null default 0,
  unique (tournament_id, user_id)
) with (fillfactor = 70);
create index on public.tournament_registrations (user_id);
create index on public.tournament_registrations (table_id);

-- One for each time that a player paid to enter. Entries are the truth for seats and stacks.
create table public.tournament_entries (
  id uuid primary key default gen_random_uuid(),
  tournament_id uuid not null references public.tournaments,
  user_id uuid not null references public.profiles,
  -- Null once the entry is withdrawn and its registration is gone.
  registration_id uuid references public.tournament_registrations on delete set null,
  -- Rises with the time of entry. An odd cent goes to the earlier entry.
  entry_order bigint generated always as identity,
  -- `withdrawn` unregistered before the start, and `removed` never appeared. Neither counts.
  status text not null default 'waiting'
    check (status in ('waiting', 'playing', 'out', 'disqualified', 'removed', 'withdrawn')),
  -- As of the last finished hand.
  stack bigint not null default 0 check (stack >= 0),
  -- Kept after the entry is out, as the table at which it ended.
  table_number integer,
  seat_number smallint,
  -- How many entries were out once this one was; ties share it. The place is the number of
  -- entries, less this, plus one.
  out_order integer,
  -- Set once they are final. A seat counts in `prize` at its cost.
  finish_position integer,
  prize numeric(15, 2) not null default 0,
  seat_won boolean not null default false,
  last_hand integer,
  -- The host's own notes, such as the time bank.
  play_state jsonb,
  created_at timestamptz not null default now()
) with (fillfactor = 70);
create index on public.tournament_entries (tournament_id, status);
create index on public.tournament_entries (registration_id);
create index on public.tournament_entries (user_id, entry_order);

-- The public feed of moves, bust-outs and the like. Only the host writes to it during play.
create table public.tournament_events (
  tournament_id uuid not null references public.tournaments,
  number integer not null,
  type text not null,
  format smallint not null default 1,
  -- The whole feed event, its type included.
  data jsonb not null,
  created_at timestamptz not null default now(),
  primary key (tournament_id, number)
);

-- What a host has found to be owed. Each is then paid in a transaction of its own.
create table public.tournament_debts (
  id bigint generated always as identity primary key,
  tournament_id uuid not null references public.tournaments,
  entry_id uuid not null references public.tournament_entries,
  -- A `seat` becomes a ticket. A `refund` is all that the entry paid, in the form that it was paid.
  kind text not null check (kind in ('prize', 'seat', 'refund', 'fee-refund')),
  amount numeric(15, 2) not null check (amount >= 0),
  created_at timestamptz not null default now(),
  settled_at timestamptz,
  -- When paying it last failed. It then waits behind the others.
  failed_at timestamptz,
  unique (entry_id, kind)
);
create index on public.tournament_debts (tournament_id);
create index on public.tournament_debts (failed_at nulls first, id) where settled_at is null;
