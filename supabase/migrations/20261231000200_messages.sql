-- The outbox, and the places outside the room that it reaches.

-- Something that has happened, or will be due. It is written in the transaction of its cause.
create table private.messages (
  id bigint generated always as identity primary key,
  -- What a receiver tells repeats by. Unlike `id`, it is not used again after a restore.
  public_id uuid not null default gen_random_uuid(),
  kind text not null,
  -- Set where the same thing may be noticed twice, so that it is told once.
  cause text unique,
  tournament_id uuid references public.tournaments,
  format smallint not null default 1,
  facts jsonb not null default '{}',
  -- Whom it is for or about. Null is the event's entrants when the message falls due.
  user_ids uuid[],
  -- Null is every way that the member has chosen.
  only_by text check (only_by in ('push', 'email')),
  due_at timestamptz not null default now(),
  stale_at timestamptz not null,
  -- Its deliveries have been written.
  addressed boolean not null default false
);
create index on private.messages (tournament_id, kind);
create index on private.messages (due_at) where not addressed;
create index on private.messages (stale_at);

-- One message on its way to one destination, device or mailbox.
create table private.deliveries (
  id bigint generated always as identity primary key,
  message_id bigint not null references private.messages,
  channel text not null
    check (channel in ('push', 'email', 'discord', 'slack', 'telegram', 'webhook')),
  -- What waits in one line: a destination's id, a push service's host, or `email`.
  lane text not null,
  -- The destination, the device, or for email the member. It may have been removed since.
  target_id uuid not null,
  user_id uuid,
  status text not null default 'waiting' check (status in ('waiting', 'sent', 'failed', 'dropped')),
  attempts smallint not null default 0,
  -- While a worker is sending it, the time at which that worker is taken to have died.
  next_at timestamptz not null default now(),
  format smallint not null default 1,
  problem jsonb,
  changed_at timestamptz not null default now()
);
create index on private.deliveries (message_id);
create index on private.deliveries (channel, id);
create index on private.deliveries (lane, next_at, id) where status = 'waiting';

-- A destination or device whose service has asked the room to wait.
create table private.send_pauses (
  target_id uuid primary key,
  until timestamptz not null
);

-- A group chat, or a program's webhook.
create table private.destinations (
  id uuid primary key default gen_random_uuid(),
  service text not null check (service in ('discord', 'slack', 'telegram', 'webhook')),
  name text not null,
  kinds text[] not null,
  format smallint not null default 1,
  -- Its address and any signing secret. Null once the room's own secret has been replaced.
  sealed_target bytea,
  -- Its service has said that it is no more. A test that arrives switches it on again.
  gone boolean not null default false,
  created_at timestamptz not null default now()
);

-- The room's VAPID key pair, made when the first member asks for notifications.
create table private.push_keys (
  id boolean primary key default true check (id),
  public_key text not null,
  sealed_private_key bytea not null
);

-- A browser's push subscription. It ends with its session, so signing out silences the device.
create table private.push_devices (
  id uuid primary key,
  session_hash bytea not null unique references private.sessions on delete cascade,
  endpoint_hash bytea not null unique,
  host text not null,
  format smallint not null default 1,
  sealed_subscription bytea not null,
  created_at timestamptz not null default now()
);

-- With no row, the kind's default holds.
create table private.message_choices (
  user_id uuid not null references public.profiles,
  way text not null check (way in ('push', 'email')),
  kind text not null,
  wanted boolean not null,
  primary key (user_id, way, kind)
);

-- While it has its row, which a restore writes, the room sends nothing.
create table private.message_hold (
  id boolean primary key default true check (id)
);

create table private.calendar_links (
  user_id uuid primary key references public.profiles,
  token_hash bytea not null unique,
  -- Kept so that the member can see the link again, for another device.
  sealed_token bytea not null
);

do $$
declare
  name text;
begin
  foreach name in array array[
    'messages', 'deliveries', 'send_pauses', 'destinations', 'push_keys', 'push_devices',
    'message_choices', 'message_hold', 'calendar_links'
  ] loop
    execute format('alter table private.%I enable row level security', name);
    execute format('revoke all on private.%I from public, anon, authenticated', name);
  end loop;
end $$;
revoke all on sequence private.messages_id_seq, private.deliveries_id_seq
  from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000200');
