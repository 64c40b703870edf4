-- The checkable shuffle: see docs/shuffle.md.

alter table public.tournaments add column checkable_shuffle boolean not null default false;

create table private.shuffles (
  tournament_id uuid primary key references public.tournaments,
  -- Null once it is revealed or lost.
  sealed_secret bytea,
  commitment text not null,
  committed_at timestamptz not null default now(),
  -- An earlier secret was lost before the start, and this one took its place.
  replaced boolean not null default false,
  -- Set at the start, after which no contribution changes.
  contributions_hash text,
  -- The last entry that was made in time to contribute.
  last_entry_order bigint,
  -- Set together, after the end. `hands` counts void ones too.
  revealed_secret text,
  hands integer,
  hands_hash text,
  -- The secret was lost after the start, so the event can never be checked.
  lost boolean not null default false
);
create index on private.shuffles (tournament_id) where revealed_secret is null and not lost;

create table private.shuffle_contributions (
  tournament_id uuid not null references private.shuffles on delete cascade,
  user_id uuid not null references public.profiles,
  value text not null check (value ~ '^[0-9a-f]{64}$'),
  primary key (tournament_id, user_id)
);
create index on private.shuffle_contributions (user_id);

-- Hands that the end of the event cut short. They used a deck, so the record must account for them.
create table private.void_hands (
  tournament_id uuid not null references private.shuffles,
  number integer not null,
  record json not null,
  sealed_cards bytea not null,
  primary key (tournament_id, number)
);

-- Each hand's hole cards, unsealed once the event has ended, so that its record needs no key.
create table private.opened_cards (
  tournament_id uuid not null references private.shuffles,
  number integer not null,
  cards bytea not null,
  primary key (tournament_id, number)
);

alter table private.shuffles enable row level security;
alter table private.shuffle_contributions enable row level security;
alter table private.void_hands enable row level security;
alter table private.opened_cards enable row level security;
revoke all on
  private.shuffles, private.shuffle_contributions, private.void_hands, private.opened_cards
  from public, anon, authenticated;
