-- A ban or a deletion in Supabase Auth also holds in the room.

-- Auth has, or once had, a user with this id. Only then does a missing user mean a deleted one.
alter table public.profiles add column had_account boolean not null default false;
update public.profiles set had_account = true where not is_bot;

-- A role that cannot see all of Auth's users would take every one of them for deleted.
create function private.can_read_accounts() returns boolean
language sql stable set search_path = '' as $$
  select has_table_privilege('auth.users', 'select') and not row_security_active('auth.users')
$$;

create function private.has_account(member uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  if not private.can_read_accounts() then return true; end if;
  return exists (select from auth.users where id = member);
end $$;

-- Auth's table is read, and has no trigger of ours: that would need a further right, and a fault
-- in it would stop Auth itself.
create function private.account_is_open(member uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  if not private.can_read_accounts() then return true; end if;
  return coalesce(
    (select deleted_at is null and (banned_until > now()) is not true from auth.users where id = member),
    (select not had_account from public.profiles where id = member),
    false);
end $$;

revoke all on function private.can_read_accounts, private.has_account, private.account_is_open
  from public, anon, authenticated;

insert into private.migrations (version) values ('20261226000200');
