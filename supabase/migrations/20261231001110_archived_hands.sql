-- An owner can move the hands of old events to a file, and bring them back.

-- While it is set, `private.hands` has only those of the event's hands that are starred or cited.
alter table public.tournaments add column hands_archived_at timestamptz;

-- One for each event whose `hands_archived_at` is set.
create table private.archived_events (
  tournament_id uuid primary key references public.tournaments,
  -- The name that the file was given, without its folder.
  file text not null,
  -- How many the file holds, which is all that the event had.
  hands integer not null,
  first_hand_id bigint not null,
  last_hand_id bigint not null,
  -- Of the event's lines in the file. No other hands are taken back.
  sha256 text not null
);

-- A hand that a signal rests on is not removed.
create index on private.telling_hands (hand_id);

alter table private.archived_events enable row level security;
revoke all on private.archived_events from public, anon, authenticated;

insert into private.migrations (version) values ('20261231001110');
