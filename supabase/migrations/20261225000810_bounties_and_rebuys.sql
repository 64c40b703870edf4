-- Bounties, rebuys and add-ons.

alter table public.tournaments
  -- The part of `buy_in` that goes on the player's head, and not into the pool.
  add column bounty numeric(15, 2) not null default 0 check (bounty between 0 and buy_in),
  add column progressive_bounty boolean not null default false,
  -- The period, limit, prices and chips, in the row's `format`. Null where none are sold.
  add column rebuy_terms jsonb,
  -- What is being sold just now. The host sets it, as it does `registration_open`.
  add column sale_phase text not null default 'closed'
    check (sale_phase in ('rebuys', 'add-on', 'closing', 'closed')),
  -- What rebuys and add-ons have added to the pool, those still on their way included.
  add column purchased numeric(15, 2) not null default 0 check (purchased >= 0);

-- A rebuy or an add-on. It is paid for first, and the host then uses it or has it refunded.
create table public.tournament_purchases (
  id bigint generated always as identity primary key,
  tournament_id uuid not null references public.tournaments,
  entry_id uuid not null references public.tournament_entries,
  kind text not null check (kind in ('rebuy', 'add-on')),
  price numeric(15, 2) not null check (price >= 0),
  chips bigint not null check (chips > 0),
  status text not null default 'waiting' check (status in ('waiting', 'used', 'refunded')),
  created_at timestamptz not null default now()
);
create index on public.tournament_purchases (tournament_id, status);
create index on public.tournament_purchases (entry_id);

alter table public.tournament_purchases enable row level security;
revoke all on public.tournament_purchases from public, anon, authenticated;
revoke all on sequence public.tournament_purchases_id_seq from public, anon, authenticated;

alter table public.tournament_debts
  -- Tells an entry's debts of one kind apart: the id of the victim's entry, or of the purchase.
  add column cause text not null default '',
  drop constraint tournament_debts_entry_id_kind_key,
  add unique (entry_id, kind, cause),
  drop constraint tournament_debts_kind_check,
  add constraint tournament_debts_kind_check check (kind in (
    'prize', 'seat', 'refund', 'fee-refund', 'bounty', 'own-bounty', 'purchase-refund'
  ));

alter table public.ledger_transfers
  drop constraint ledger_transfers_kind_check,
  add constraint ledger_transfers_kind_check check (kind in (
    'starting-credits', 'import', 'refill', 'top-up', 'grant', 'removal', 'ticket-grant',
    'ticket-removal', 'entry', 'refund', 'fee-refund', 'prize', 'seat', 'overlay',
    'bounty', 'own-bounty', 'rebuy', 'add-on', 'purchase-refund'
  ));

-- Like `pool`, `bounties` belongs to the transfer's event.
alter table public.ledger_postings
  drop constraint ledger_postings_account_check,
  add constraint ledger_postings_account_check check (account in (
    'wallet', 'pool', 'bounties', 'tickets', 'grants', 'fees', 'overlay', 'bots'
  ));
