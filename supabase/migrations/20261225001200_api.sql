-- API tokens, the requests that must not run twice, and play by token.

-- Revoking a token deletes it.
create table private.api_tokens (
  id uuid primary key default gen_random_uuid(),
  token_hash bytea not null unique,
  user_id uuid not null references public.profiles,
  name text not null,
  scopes text[] not null check (scopes <@ array['read', 'play', 'events', 'club']),
  created_at timestamptz not null default now(),
  -- To the minute, so that most requests write nothing.
  last_used_at timestamptz
);
create index on private.api_tokens (user_id);

-- Written in the transaction that moves the credits, and kept for as long as the ledger is.
create table private.idempotency_keys (
  user_id uuid not null references public.profiles,
  key_hash bytea not null,
  request_hash bytea not null,
  format smallint not null default 1,
  -- Null only until that transaction commits. `json` keeps the keys in their order.
  answer json,
  created_at timestamptz not null default now(),
  primary key (user_id, key_hash)
);

alter table private.api_tokens enable row level security;
alter table private.idempotency_keys enable row level security;
revoke all on private.api_tokens, private.idempotency_keys from public, anon, authenticated;

alter table public.tournaments add column token_play boolean not null default false;

-- Entered with a token. Only such an entry can be played with one.
alter table public.tournament_entries add column by_token boolean not null default false;

-- The API pages through both in an order that never changes.
create index on public.tournaments (created_at, id);
create index on public.profiles (created_at, id);
