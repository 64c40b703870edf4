-- The club and its members.

-- The Data API exposes only `public`. Whatever is secret lives here.
create schema private;

create table public.club (
  id boolean primary key default true check (id),
  name text not null default 'Shuffleup',
  time_zone text not null default 'UTC',
  -- The origin at which members reach the room. Null until the owner has set it.
  public_url text,
  members_only boolean not null default false,
  sign_up text not null default 'open' check (sign_up in ('open', 'approval', 'invite')),
  starting_credits numeric(15, 2) not null default 1000 check (starting_credits >= 0),
  -- Once in each period, a member who has less than `refill_to` may fill up to it.
  refill_period text not null default 'never' check (refill_period in ('never', 'day', 'week', 'month')),
  refill_to numeric(15, 2) not null default 0 check (refill_to >= 0),
  -- The steps of the first-run checklist that are done.
  setup_done text[] not null default '{}'
);
insert into public.club default values;

-- A member's id is their Supabase Auth user's id. There is no foreign key, because a profile
-- outlives its account and a house bot never has one.
create table public.profiles (
  id uuid primary key,
  display_name text not null,
  -- The name with case, accents and look-alikes folded, so that nobody can pass for another.
  name_key text not null unique,
  role text not null default 'member' check (role in ('member', 'director', 'admin')),
  status text not null default 'active' check (status in ('pending', 'active', 'suspended', 'deleted')),
  is_bot boolean not null default false,
  muted boolean not null default false,
  created_at timestamptz not null default now()
);
create index on public.profiles (id) where is_bot;
create index on public.profiles (id) where status = 'pending';

-- What only the server needs to know about the room.
create table private.room (
  id boolean primary key default true check (id),
  -- Identifies the secret that the decks are sealed under.
  secret_fingerprint text,
  structures_seeded boolean not null default false,
  -- Not hashed, because an admin comes back to share the same link.
  invite_token text
);
insert into private.room default values;

create table private.sessions (
  token_hash bytea primary key,
  user_id uuid not null references public.profiles,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index on private.sessions (user_id);

-- Members of another room who have yet to claim an account, and so have no id for a profile.
create table private.imported_members (
  id uuid primary key default gen_random_uuid(),
  display_name text not null,
  name_key text not null unique,
  balance numeric(15, 2) not null check (balance >= 0),
  created_at timestamptz not null default now()
);

create table private.one_time_links (
  token_hash bytea primary key,
  kind text not null check (kind in ('admin', 'reset', 'claim')),
  user_id uuid references public.profiles check ((user_id is not null) = (kind = 'reset')),
  import_id uuid references private.imported_members on delete cascade
    check ((import_id is not null) = (kind = 'claim')),
  expires_at timestamptz not null
);
create index on private.one_time_links (user_id);
create index on private.one_time_links (import_id);
