-- Reports and their cases, signals of collusion, and disqualifications after the finish.

create table private.cases (
  number integer generated always as identity primary key,
  reporter_id uuid not null references public.profiles,
  -- Those whom the reporter named. If nobody was, the other members who were dealt into the hand.
  subject_ids uuid[] not null,
  named boolean not null,
  tournament_id uuid references public.tournaments,
  hand_number integer check ((hand_number is null) = (tournament_id is null)),
  reason text not null check (reason in ('collusion', 'second-account', 'abuse', 'other')),
  -- Empty once it has been erased with an account.
  text text not null,
  created_at timestamptz not null default now(),
  outcome text check (outcome in ('action-taken', 'no-breach', 'not-proven')),
  reply text not null default '',
  closed_by uuid references public.profiles,
  closed_at timestamptz check ((closed_at is null) = (outcome is null)),
  -- The reporter has seen the outcome.
  heard boolean not null default false
);
create index on private.cases (reporter_id, number);
create index on private.cases (tournament_id);
create index on private.cases (closed_by);
create index on private.cases (number) where outcome is null;

create table private.case_notes (
  id bigint generated always as identity primary key,
  case_number integer not null references private.cases,
  author_id uuid not null references public.profiles,
  text text not null,
  created_at timestamptz not null default now()
);
create index on private.case_notes (case_number, id);
create index on private.case_notes (author_id);

-- A browser or a network address that a member has used, as a hash under the room's secret.
create table private.member_traces (
  user_id uuid not null references public.profiles,
  kind text not null check (kind in ('device', 'address')),
  hash bytea not null,
  last_seen_at timestamptz not null default now(),
  primary key (user_id, kind, hash)
);
create index on private.member_traces (hash);
create index on private.member_traces (last_seen_at);

-- How far the hands of each finished event have been counted.
create table private.tallied_events (
  tournament_id uuid primary key references public.tournaments,
  last_hand integer not null,
  done boolean not null
);

-- How one member played against another in one month. The nil UUID stands for everybody together,
-- so there are no foreign keys.
create table private.pair_tallies (
  player_id uuid not null,
  other_id uuid not null,
  month date not null,
  format smallint not null default 1,
  tally jsonb not null,
  primary key (player_id, other_id, month)
);
create index on private.pair_tallies (other_id);
create index on private.pair_tallies (month);

-- The hands that a signal would rest on. Each says something of cards that were never shown.
-- A foreign key would make counting wait for an account that is being closed, which waits for it.
create table private.telling_hands (
  player_id uuid not null,
  other_id uuid not null,
  kind text not null check (kind in ('dumping', 'soft-play')),
  hand_id bigint not null,
  month date not null,
  primary key (player_id, other_id, kind, hand_id)
);
create index on private.telling_hands (other_id);
create index on private.telling_hands (month);

create table private.disqualifications (
  id integer generated always as identity primary key,
  tournament_id uuid not null references public.tournaments,
  user_id uuid not null references public.profiles,
  -- Seasons that had scored the event and closed, and so keep the places as they were.
  closed_season_ids uuid[] not null,
  created_at timestamptz not null default now(),
  unique (tournament_id, user_id)
);
create index on private.disqualifications (user_id);

-- One for each entry whose result a disqualification changed.
create table private.corrections (
  disqualification_id integer not null references private.disqualifications,
  entry_id uuid not null references public.tournament_entries,
  was_disqualified boolean not null,
  place_before integer not null,
  place_after integer not null,
  prize_before numeric(15, 2) not null,
  prize_after numeric(15, 2) not null,
  seat_before boolean not null,
  seat_after boolean not null,
  -- What could not be taken back, and was made up by the house.
  shortfall numeric(15, 2) not null check (shortfall >= 0),
  primary key (disqualification_id, entry_id)
);
create index on private.corrections (entry_id, disqualification_id);

create trigger append_only before update or delete or truncate on private.disqualifications
  for each statement execute function private.refuse_change();
create trigger append_only before update or delete or truncate on private.corrections
  for each statement execute function private.refuse_change();

alter table public.ledger_transfers
  drop constraint ledger_transfers_kind_check,
  add constraint ledger_transfers_kind_check check (kind in (
    'starting-credits', 'import', 'refill', 'top-up', 'grant', 'removal', 'ticket-grant',
    'ticket-removal', 'entry', 'refund', 'fee-refund', 'prize', 'seat', 'overlay',
    'bounty', 'own-bounty', 'rebuy', 'add-on', 'purchase-refund', 'correction'
  ));

do $$
declare
  name text;
begin
  foreach name in array array[
    'cases', 'case_notes', 'member_traces', 'tallied_events', 'pair_tallies', 'telling_hands',
    'disqualifications', 'corrections'
  ] loop
    execute format('alter table private.%I enable row level security', name);
    execute format('revoke all on private.%I from public, anon, authenticated', name);
  end loop;
end $$;
revoke all on sequence
  private.cases_number_seq, private.case_notes_id_seq, private.disqualifications_id_seq
  from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000410');
