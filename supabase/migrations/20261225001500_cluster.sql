-- State that the processes of a room on several machines share. None of it outlives them by long.

-- Each worker reports here every second, so that the workers can divide the tournaments.
create table private.workers (
  -- As in `lease_terms`.
  holder text primary key,
  name text not null,
  -- It can reach the players, and so takes its share.
  ready boolean not null,
  problems text[] not null,
  backend_pid integer not null,
  started_at timestamptz not null default now(),
  seen_at timestamptz not null
) with (fillfactor = 50);

-- Guesses at passwords, and sign-ups, counted across all web processes.
create table private.attempts (
  -- A digest, since what is counted may be an email address.
  counter bytea primary key,
  made integer not null,
  expires_at timestamptz not null
);
create index on private.attempts (expires_at);

alter table private.workers enable row level security;
alter table private.attempts enable row level security;
revoke all on private.workers, private.attempts from public, anon, authenticated, service_role;
