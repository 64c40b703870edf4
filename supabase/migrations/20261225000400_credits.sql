-- Club credits: wallets, tickets, and the double-entry ledger that explains both.

-- The sum of a member's `wallet` postings. House accounts have no such row, so that paying a fee
-- makes nobody wait for anybody else.
create table public.wallets (
  user_id uuid primary key references public.profiles,
  balance numeric(15, 2) not null default 0 check (balance >= 0)
);

-- Pays for one entry to any event whose buy-in and fee come to its value.
create table public.tickets (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles,
  value numeric(15, 2) not null check (value > 0),
  status text not null default 'held' check (status in ('held', 'spent', 'revoked')),
  -- The satellite in which it was won.
  won_in uuid references public.tournaments,
  -- The satellite's target, until registering the winner there has been tried.
  bound_for uuid references public.tournaments,
  created_at timestamptz not null default now()
);
create index on public.tickets (user_id);
create index on public.tickets (won_in);
create index on public.tickets (bound_for) where bound_for is not null;

create table public.ledger_transfers (
  id bigint generated always as identity primary key,
  -- Such as `entry:<id>` or `debt:<id>`. Being unique, it lets nothing be paid twice.
  cause text not null unique,
  kind text not null check (kind in (
    'starting-credits', 'import', 'refill', 'top-up', 'grant', 'removal', 'ticket-grant',
    'ticket-removal', 'entry', 'refund', 'fee-refund', 'prize', 'seat', 'overlay'
  )),
  -- Whose `wallet` and which `pool` the postings mean.
  user_id uuid references public.profiles,
  tournament_id uuid references public.tournaments,
  entry_id uuid references public.tournament_entries,
  ticket_id uuid references public.tickets,
  -- The wallet's balance afterwards, if it changed.
  balance_after numeric(15, 2),
  -- An admin's reason, which the member sees.
  note text,
  created_at timestamptz not null default now()
);
create index on public.ledger_transfers (user_id, id);
create index on public.ledger_transfers (tournament_id);
create index on public.ledger_transfers (entry_id);
create index on public.ledger_transfers (ticket_id) where ticket_id is not null;

create table public.ledger_postings (
  transfer_id bigint not null references public.ledger_transfers,
  -- `tickets` holds the value of all unspent tickets. The last four are the house's.
  account text not null
    check (account in ('wallet', 'pool', 'tickets', 'grants', 'fees', 'overlay', 'bots')),
  -- Positive into the account, negative out of it.
  amount numeric(15, 2) not null check (amount <> 0),
  primary key (transfer_id, account)
);

create function private.require_balanced_transfer() returns trigger
language plpgsql set search_path = '' as $$
begin
  if (select sum(amount) from public.ledger_postings where transfer_id = new.transfer_id) <> 0 then
    raise check_violation using message = format('Transfer %s does not balance', new.transfer_id);
  end if;
  return null;
end $$;

create constraint trigger balanced after insert on public.ledger_postings
  deferrable initially deferred
  for each row execute function private.require_balanced_transfer();

create function private.refuse_change() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise restrict_violation using message = format('%s is append-only', tg_table_name);
end $$;

create trigger append_only before update or delete or truncate on public.ledger_transfers
  for each statement execute function private.refuse_change();
create trigger append_only before update or delete or truncate on public.ledger_postings
  for each statement execute function private.refuse_change();

-- Each member has at most one request waiting. Answering it deletes it.
create table private.top_up_requests (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null unique references public.profiles,
  amount numeric(15, 2) not null check (amount > 0),
  created_at timestamptz not null default now()
);
