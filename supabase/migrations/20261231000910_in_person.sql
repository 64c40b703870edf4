-- In-person events. What the director has recorded is in `tournament_progress.state`.

alter table public.tournaments
  -- Its prices, prizes and debts are figures only, and the ledger has nothing of them.
  add column recorded_only boolean not null default false;

-- Nobody numbers the hands at a real table.
alter table public.tournament_knockouts alter column hand_number drop not null;

-- A guest's results, which can go to a member, take their disqualifications with them.
drop trigger append_only on private.disqualifications;
create trigger append_only
  before update of id, tournament_id, closed_season_ids, created_at or delete or truncate
  on private.disqualifications
  for each statement execute function private.refuse_change();

insert into private.migrations (version) values ('20261231000910');
