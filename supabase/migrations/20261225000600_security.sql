-- What the Data API may see. It may write nothing: every change goes through the server.
-- Row-level security is the guard and the grants are a second one, because Supabase Lite grants
-- everything back. For the same reason no column is ever hidden by a grant alone.

do $$
declare
  name text;
begin
  foreach name in array array[
    'public.club', 'public.profiles', 'public.blind_structures', 'public.tournaments',
    'public.tournament_tables', 'public.tournament_registrations', 'public.tournament_entries',
    'public.tournament_events', 'public.tournament_debts', 'public.tournament_progress',
    'public.wallets', 'public.tickets', 'public.ledger_transfers', 'public.ledger_postings',
    'private.room', 'private.sessions', 'private.imported_members', 'private.one_time_links',
    'private.event_passwords', 'private.event_guests', 'private.top_up_requests',
    'private.admin_acts'
  ] loop
    execute format('alter table %s enable row level security', name);
    execute format('revoke all on %s from public, anon, authenticated', name);
  end loop;
end $$;

revoke all on sequence
  public.tournament_entries_entry_order_seq, public.tournament_debts_id_seq,
  public.ledger_transfers_id_seq
  from public, anon, authenticated;

-- A definer, because a visitor to a members-only room may not read `club` to learn that it is one.
create function private.may_see_room() returns boolean
language sql stable security definer set search_path = '' as $$
  select not members_only
    or exists (select from public.profiles where id = auth.uid() and status = 'active')
  from public.club
$$;

revoke all on schema private from public, anon, authenticated;
revoke all on all functions in schema private from public, anon, authenticated;
-- Policies need this. With no right to the schema, nobody can call it by name.
grant execute on function private.may_see_room() to anon, authenticated;

-- What anybody in the room may see.
do $$
declare
  name text;
begin
  foreach name in array array[
    'club', 'blind_structures', 'tournaments', 'tournament_tables', 'tournament_registrations',
    'tournament_events'
  ] loop
    execute format('grant select on public.%I to anon, authenticated', name);
    execute format(
      'create policy room on public.%I for select to anon, authenticated
         using ((select private.may_see_room()))', name);
  end loop;
end $$;

-- What is a member's own. A profile holds moderation flags, and an entry the host's notes; other
-- players' names, stacks and places are in the tables above.
grant select on
  public.profiles, public.tournament_entries, public.wallets, public.tickets,
  public.ledger_transfers, public.ledger_postings
  to authenticated;

create policy own on public.profiles for select to authenticated
  using (id = (select auth.uid()));
create policy own on public.tournament_entries for select to authenticated
  using (user_id = (select auth.uid()));
create policy own on public.wallets for select to authenticated
  using (user_id = (select auth.uid()));
create policy own on public.tickets for select to authenticated
  using (user_id = (select auth.uid()));
create policy own on public.ledger_transfers for select to authenticated
  using (user_id = (select auth.uid()));
create policy own on public.ledger_postings for select to authenticated
  using (exists (
    select from public.ledger_transfers t where t.id = transfer_id and t.user_id = (select auth.uid())
  ));
