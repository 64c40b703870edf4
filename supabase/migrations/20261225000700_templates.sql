-- Events that repeat. Private, because the settings hold a password's hash and a guest list.

create table private.templates (
  id uuid primary key default gen_random_uuid(),
  -- The format of `terms` and `recurrence`.
  format smallint not null default 1,
  -- All of an event's settings but its start.
  terms jsonb not null,
  -- {cadence, weekdays, time, from} on the club's clocks. Null keeps one sit-and-go open.
  recurrence jsonb,
  -- How long before its start an event is created.
  lead_days smallint not null default 7 check (lead_days > 0),
  -- A satellite feeds the next event of this template.
  target_template_id uuid references private.templates,
  paused boolean not null default false,
  -- Why the latest event could not be created, for the admin to read.
  problem text,
  created_at timestamptz not null default now()
);
create index on private.templates (target_template_id);

-- A date stays taken when its event is moved or cancelled, so that event is not created again.
create table private.template_events (
  tournament_id uuid primary key references public.tournaments,
  template_id uuid not null references private.templates on delete cascade,
  -- The club's date. Null for a sit-and-go.
  occurs_on date,
  unique (template_id, occurs_on)
);

alter table private.templates enable row level security;
alter table private.template_events enable row level security;
revoke all on private.templates, private.template_events from public, anon, authenticated;
