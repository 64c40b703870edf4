-- What the audit has to read again. All else passed the last clean audit, and is as it was then.

-- Missing until an audit has found nothing wrong.
create table private.audit_mark (
  id boolean primary key default true check (id),
  -- Of the checks, the schema and the triggers below. Under any other, the mark counts for nothing.
  fingerprint text not null,
  -- The ledger adds up as far as this transfer.
  transfer_id bigint not null
);

-- Each transaction adds rows of its own, so that none waits for another. An audit deletes only
-- those in its snapshot, so that a change made while it reads is left for the next.
create table private.audit_changes (
  -- An event, a season or a ticket. All zeros stands for everything.
  subject_id uuid not null,
  transaction_id bigint not null default txid_current(),
  primary key (subject_id, transaction_id)
);

alter table private.audit_mark enable row level security;
alter table private.audit_changes enable row level security;
revoke all on private.audit_mark, private.audit_changes from public, anon, authenticated;

-- An entry stands for its event. Unsettled events and open seasons are always read.
create function private.reopen_for_audit(subject uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if subject is null
    or exists (select from public.tournaments where id = subject and settled_at is null)
  then
    return;
  end if;
  insert into private.audit_changes (subject_id)
  select changed from coalesce(
    (select tournament_id from public.tournament_entries where id = subject), subject) as changed
  where not exists (select from public.tournaments where id = changed and settled_at is null)
    and not exists (select from private.seasons where id = changed and closed_at is null)
  on conflict do nothing;
end $$;

create function private.reopen_everything() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.reopen_for_audit('00000000-0000-0000-0000-000000000000');
  return null;
end $$;

-- For the tables that play writes, where it must cost no more than one look at an index.
create function private.reopen_event() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (
    select from public.tournaments
    where id = coalesce(new.tournament_id, old.tournament_id) and settled_at is null
  ) or new.tournament_id <> old.tournament_id then
    perform private.reopen_for_audit(old.tournament_id), private.reopen_for_audit(new.tournament_id);
  end if;
  return null;
end $$;

-- Its arguments are the columns that name what a row belongs to.
create function private.reopen_named() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.reopen_for_audit(subject::uuid) from (
    select distinct version ->> name as subject
    from unnest(array[to_jsonb(old), to_jsonb(new)]) as version, unnest(tg_argv) as name) named;
  return null;
end $$;

-- The room adds to the ledger only at its end, and writes a transfer together with its postings.
create function private.reopen_ledger() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  is_backdated boolean;
begin
  if tg_table_name = 'ledger_transfers' then
    perform private.reopen_for_audit(new.tournament_id), private.reopen_for_audit(new.entry_id),
      private.reopen_for_audit(new.ticket_id);
    is_backdated := exists (select from private.audit_mark where transfer_id >= new.id);
  else
    is_backdated := not exists (
      select from public.ledger_transfers where id = new.transfer_id and created_at = now());
  end if;
  if is_backdated then
    perform private.reopen_for_audit('00000000-0000-0000-0000-000000000000');
  end if;
  return null;
end $$;

revoke all on function
  private.reopen_for_audit, private.reopen_everything, private.reopen_event, private.reopen_named,
  private.reopen_ledger
  from public, anon, authenticated;

do $$
declare
  every_write constant text := 'insert or update or delete';
  watched record;
begin
  for watched in
    select * from (values
      -- Play updates these rows at the end of each hand. The conditions pass over those updates
      -- without a call, and hold for every row of an event that has ended and adds up.
      ('public.tournament_entries', 'update', 'reopen_event()',
        $if$old.status <> 'playing' or old.tournament_id <> new.tournament_id$if$),
      ('public.tournament_registrations', 'update', 'reopen_event()',
        'old.seat_number is null or old.tournament_id <> new.tournament_id'),
      ('public.tournament_tables', 'update', 'reopen_event()',
        $if$old.players = '[]' or old.tournament_id <> new.tournament_id$if$),
      ('public.tournament_progress', 'update', 'reopen_event()',
        'old.players_left = 0 or (old.tournament_id, old.chips_issued, old.chips_removed)
          <> (new.tournament_id, new.chips_issued, new.chips_removed)'),
      ('public.tournament_entries', 'insert or delete', 'reopen_event()', null),
      ('public.tournament_registrations', 'insert or delete', 'reopen_event()', null),
      ('public.tournament_tables', 'insert or delete', 'reopen_event()', null),
      ('public.tournament_progress', 'insert or delete', 'reopen_event()', null),
      ('public.tournament_events', 'insert', 'reopen_event()', $if$new.type = 'envelope-opened'$if$),
      ('public.tournament_events', 'update or delete', 'reopen_event()', null),
      ('public.tournament_chops', every_write, 'reopen_event()', null),
      ('private.hands', every_write, 'reopen_event()', null),
      ('private.featured_hands', 'insert or update', 'reopen_event()', null),
      ('private.void_hands', every_write, 'reopen_event()', null),
      ('private.opened_cards', every_write, 'reopen_event()', null),
      ('private.shuffles', every_write, 'reopen_event()', null),
      ('private.shuffle_contributions', every_write, 'reopen_event()', null),
      ('private.round_tables', every_write, 'reopen_event()', null),
      ('private.disqualifications', every_write, 'reopen_event()', null),

      ('public.tournaments', 'insert or update', 'reopen_named(id)', 'new.settled_at is not null'),
      ('public.tournaments', 'delete', 'reopen_everything()', null),
      ('public.tournament_debts', every_write, 'reopen_named(tournament_id, entry_id)', null),
      ('public.tournament_purchases', every_write, 'reopen_named(tournament_id, entry_id)', null),
      ('public.tournament_chop_shares', every_write, 'reopen_named(tournament_id, entry_id)', null),
      ('public.tournament_knockouts', every_write,
        'reopen_named(tournament_id, entry_id, victim_entry_id)', null),
      ('private.corrections', every_write, 'reopen_named(entry_id)', null),
      ('public.tickets', every_write, 'reopen_named(id)', null),
      ('private.seasons', every_write, 'reopen_named(id)', null),
      ('private.season_results', every_write, 'reopen_named(season_id)', null),
      ('private.season_adjustments', every_write, 'reopen_named(season_id)', null),
      ('private.season_standings', every_write, 'reopen_named(season_id)', null),
      ('private.imported_nights', every_write, 'reopen_named(season_id)', null),
      ('private.imported_entries', every_write, 'reopen_named(season_id)', null),

      ('public.ledger_transfers', 'insert', 'reopen_ledger()', null),
      ('public.ledger_postings', 'insert', 'reopen_ledger()', null),
      ('public.ledger_transfers', 'update or delete', 'reopen_everything()', null),
      ('public.ledger_postings', 'update or delete', 'reopen_everything()', null),
      ('public.profiles', 'delete', 'reopen_everything()', null),
      ('public.profiles', 'update of is_bot, status', 'reopen_everything()',
        $if$old.is_bot <> new.is_bot or (old.status = 'deleted' and new.status <> 'deleted')$if$)
    ) as listed (relation, writes, call, condition)
  loop
    execute format('create trigger %I after %s on %s for each row %s execute function private.%s',
      'reopen_on_' || split_part(watched.writes, ' ', 1), watched.writes, watched.relation,
      'when (' || watched.condition || ')', watched.call);
  end loop;

  for watched in select distinct tgrelid::regclass as relation from pg_trigger where tgname like 'reopen\_on\_%' loop
    execute format(
      'create trigger reopen_on_truncate after truncate on %s execute function private.reopen_everything()',
      watched.relation);
  end loop;

  -- Also under `session_replication_role = replica`, the usual way round an append-only table.
  for watched in select tgrelid::regclass as relation, tgname from pg_trigger where tgname like 'reopen\_on\_%' loop
    execute format('alter table %s enable always trigger %I', watched.relation, watched.tgname);
  end loop;
end $$;

insert into private.migrations (version) values ('20261231001210');
