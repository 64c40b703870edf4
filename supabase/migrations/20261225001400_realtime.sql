-- Lets a club's own supabase-js page follow events, moves and bust-outs. Realtime asks each table's
-- read policy about every row, so a members-only room stays one. Neither table changes on an
-- ordinary action. The local stack has no Realtime, and so no such publication.

do $$
declare
  name text;
begin
  if not exists (select from pg_publication where pubname = 'supabase_realtime') then
    return;
  end if;
  foreach name in array array['tournaments', 'tournament_events'] loop
    if not exists (
      select from pg_publication_tables
      where pubname = 'supabase_realtime' and schemaname = 'public' and tablename = name
    ) then
      execute format('alter publication supabase_realtime add table public.%I', name);
    end if;
  end loop;
exception
  -- The room itself plays without Realtime.
  when insufficient_privilege then
    raise warning 'supabase_realtime belongs to another role, so no table was added to it';
end $$;
