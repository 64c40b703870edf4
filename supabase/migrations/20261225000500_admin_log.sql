-- Everything that an admin or director has done.

create table private.admin_acts (
  id bigint generated always as identity primary key,
  -- Null for the command line.
  admin_id uuid references public.profiles,
  -- A sentence without its subject: "suspended Ada".
  text text not null,
  tournament_id uuid references public.tournaments,
  member_id uuid references public.profiles,
  created_at timestamptz not null default now()
);
create index on private.admin_acts (admin_id);
create index on private.admin_acts (tournament_id, id);
create index on private.admin_acts (member_id, id);

create trigger append_only before update or delete or truncate on private.admin_acts
  for each statement execute function private.refuse_change();
