-- Members who wait for a place in a full event. They pay only when they are entered.
create table private.waiting_places (
  -- Rises with the time of joining, and so is the order of the line.
  id bigint generated always as identity primary key,
  tournament_id uuid not null references public.tournaments,
  user_id uuid not null references public.profiles,
  -- The buy-in and fee that the member agreed to.
  price numeric(15, 2) not null check (price >= 0),
  -- Their randomness for a checkable shuffle.
  contribution text,
  -- Why they could not be entered when their turn came. They are then out of the line.
  refusal text,
  unique (tournament_id, user_id)
);
create index on private.waiting_places (user_id);

alter table private.waiting_places enable row level security;
revoke all on private.waiting_places from public, anon, authenticated;
revoke all on sequence private.waiting_places_id_seq from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000210');
