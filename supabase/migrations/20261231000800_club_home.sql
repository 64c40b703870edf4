-- The club's look and words, and how an event presents itself.

alter table public.club
  add column colour text not null default '#b3244a' check (colour ~ '^#[0-9a-f]{6}$'),
  add column welcome text not null default '',
  add column house_notes text not null default '';

alter table public.tournaments
  add column description text not null default '',
  add column featured boolean not null default false,
  -- The field for which the page shows an estimate of the prizes. Null leaves that to the room.
  add column expected_entries integer check (expected_entries >= 2),
  -- Its number among the events of its template.
  add column edition integer check (edition > 0);

-- How many events it has made, so that no number is given twice.
alter table private.templates add column editions integer not null default 0;

update public.tournaments t set edition = made.edition
from (
  select e.tournament_id,
    row_number() over (partition by e.template_id order by e.occurs_on, t.created_at) as edition
  from private.template_events e join public.tournaments t on t.id = e.tournament_id
) made
where t.id = made.tournament_id;
update private.templates
set editions = (select count(*) from private.template_events where template_id = templates.id);

-- The lobby names a winner without reading the field.
create index on public.tournament_entries (tournament_id) where finish_position = 1;

-- Apart from the profile, whose row is locked by changes to the member.
create table private.last_seen (
  user_id uuid primary key references public.profiles,
  seen_at timestamptz not null
);
alter table private.last_seen enable row level security;
revoke all on private.last_seen from public, anon, authenticated;

insert into private.last_seen
select user_id, max(created_at) from private.sessions group by user_id;

-- How much of the demo's history has been made. Null unless `--demo` found the room empty.
alter table private.room add column demo_steps integer;

insert into private.migrations (version) values ('20261231000800');
