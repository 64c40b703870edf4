-- The club and its members.

-- The Data API exposes only `public`. Whatever is secret lives here.
create schema private;

create table public.club (
  id boolean primary key default true check (id),
  name text not null default 'Shuffleup',
  time_zone text not null default 'UTC',
  members_only boolean not null default false,
  starting_credits numeric(15, 2) not null default 1000 check (starting_credits >= 0)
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
