-- Deals at the final table, called chops here because a deal is also a hand that has been dealt.

alter table public.tournaments add column allow_chops boolean not null default true;

-- What a final table agreed. Talks that came to nothing leave no row.
create table public.tournament_chops (
  tournament_id uuid primary key references public.tournaments,
  method text not null check (method in ('icm', 'chips', 'equal')),
  -- Kept out of the shares, for whoever went on to win.
  play_for numeric(15, 2) not null check (play_for >= 0),
  agreed_at timestamptz not null default now()
);

create table public.tournament_chop_shares (
  entry_id uuid primary key references public.tournament_entries,
  tournament_id uuid not null references public.tournament_chops,
  -- When the chop was agreed.
  stack bigint not null check (stack > 0),
  -- Paid as part of the entry's prize, when its place is final.
  amount numeric(15, 2) not null check (amount >= 0)
);
create index on public.tournament_chop_shares (tournament_id);

-- Who has asked for talks, or accepted the offer before them. It is sealed, and always of one
-- length, because an owner who plays could otherwise tell from it who is holding out.
create table private.chop_consents (
  tournament_id uuid primary key references public.tournaments,
  sealed_seats bytea not null
);

-- The Data API reads none of these. What was agreed reaches it through the feed.
alter table public.tournament_chops enable row level security;
alter table public.tournament_chop_shares enable row level security;
alter table private.chop_consents enable row level security;
revoke all on public.tournament_chops, public.tournament_chop_shares, private.chop_consents
  from public, anon, authenticated;
