-- A closed season's rows may pass from a guest to a member. Nothing else about them may change.

create function private.keep_season_archive_but_for_guests() returns trigger
language plpgsql set search_path = '' as $$
begin
  if exists (
    select from changed c join private.seasons s on s.id = c.season_id and s.closed_at is not null
    where not exists (select from public.profiles where id = c.user_id and status = 'guest')
  ) or exists (
    select to_jsonb(c) - 'user_id' from changed c
    where c.season_id in (select id from private.seasons where closed_at is not null)
    except all select to_jsonb(n) - 'user_id' from changed_to n
  ) then
    raise restrict_violation using message = 'A closed season cannot change';
  end if;
  return null;
end $$;

revoke all on function private.keep_season_archive_but_for_guests() from public, anon, authenticated;

do $$
declare
  name text;
begin
  foreach name in array array[
    'season_results', 'season_adjustments', 'season_standings', 'imported_entries'
  ] loop
    execute format('drop trigger if exists archived_update on private.%I', name);
    execute format(
      'create trigger archived_update after update on private.%I
         referencing old table as changed new table as changed_to
         for each statement execute function private.keep_season_archive_but_for_guests()', name);
  end loop;
end $$;

insert into private.migrations (version) values ('20261231001010');
