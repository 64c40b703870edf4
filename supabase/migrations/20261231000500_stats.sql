-- Players' figures, and what their hands are searched by. A worker makes all of it from
-- `private.hands`, so apart from the stars it has no foreign keys, and none of it tells of a card.

alter table public.club
  -- A seat's card shows a few of its player's figures.
  add column seat_figures boolean not null default true;

-- Ranges of hand ids that have yet to be counted. One has no end, and the others are old hands, or
-- ids that were passed over and may belong to a commit still in flight.
create table private.uncounted_hands (
  first_id bigint primary key,
  last_id bigint not null,
  found_at timestamptz not null default now()
);

-- One for each member in each hand.
create table private.player_hands (
  user_id uuid not null,
  hand_id bigint not null,
  tournament_id uuid not null,
  pot bigint not null,
  gain bigint not null,
  -- After the hand.
  stack bigint not null,
  number integer not null,
  in_pot boolean not null,
  showdown boolean not null,
  practice boolean not null default false,
  position text not null,
  -- The others who were in the pot, if this member was.
  against uuid[] not null,
  primary key (user_id, hand_id)
);
create index on private.player_hands (user_id, tournament_id, hand_id);
create index on private.player_hands (user_id, pot, hand_id) where in_pot;

create table private.play_totals (
  user_id uuid not null,
  game text not null,
  practice boolean not null,
  position text not null,
  depth text not null,
  format smallint not null default 1,
  tally jsonb not null,
  primary key (user_id, game, practice, position, depth)
) with (fillfactor = 70);

-- Each pair of members has a row for each of the two. Split pots make fractions of chips.
create table private.rivalries (
  user_id uuid not null,
  opponent_id uuid not null,
  hands integer not null,
  pots integer not null,
  chips_won double precision not null,
  big_blinds_won double precision not null,
  primary key (user_id, opponent_id)
) with (fillfactor = 70);

create table private.starred_hands (
  user_id uuid not null references public.profiles,
  hand_id bigint not null references private.hands (id),
  primary key (user_id, hand_id)
);
create index on private.starred_hands (hand_id);

alter table private.uncounted_hands enable row level security;
alter table private.player_hands enable row level security;
alter table private.play_totals enable row level security;
alter table private.rivalries enable row level security;
alter table private.starred_hands enable row level security;
revoke all on
  private.uncounted_hands, private.player_hands, private.play_totals, private.rivalries,
  private.starred_hands
  from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000500');
