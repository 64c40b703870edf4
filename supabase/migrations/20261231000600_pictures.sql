-- Members' avatars and the club's logo. They are rows, so that backups and every process have them.

-- A member who has no row gets a face that is drawn from their id.
create table private.avatars (
  user_id uuid primary key references public.profiles,
  -- One of the drawn faces, such as peeps-17.
  face text,
  -- Or an upload, as WebP.
  image bytea,
  check (num_nonnulls(face, image) = 1)
);

create table private.club_logo (
  id boolean primary key default true check (id),
  -- As WebP.
  image bytea not null,
  -- Part of the picture's address, so that browsers may keep it for good.
  version text not null default left(gen_random_uuid()::text, 8)
);

-- Changes with any avatar, for the same reason.
alter table private.room add column avatars_version text not null default '0';

alter table private.avatars enable row level security;
alter table private.club_logo enable row level security;
revoke all on private.avatars, private.club_logo from public, anon, authenticated;

insert into private.migrations (version) values ('20261231000600');
