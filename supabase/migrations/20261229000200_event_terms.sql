-- An event's game, format and scheduled start, and the one formula for its prize pool.

alter table public.tournaments
  add column game text not null default 'holdem',
  -- `format` is taken, by the version of the row's JSON.
  add column event_format text not null default 'standard',
  -- The start as it was planned. A delay, or starting early, changes only `starts_at`.
  add column scheduled_at timestamptz;
update public.tournaments set scheduled_at = starts_at where type <> 'SNG';

-- As `prizePool` in the engine. Realtime would leave a generated column out, so a trigger sets it.
create function private.keep_prize_pool() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.prize_pool := greatest(
    (new.buy_in - new.bounty) * new.current_players + new.purchased, new.guaranteed);
  return new;
end $$;
revoke all on function private.keep_prize_pool from public, anon, authenticated;

create trigger keep_prize_pool
  before insert or update of buy_in, bounty, current_players, purchased, guaranteed
  on public.tournaments for each row execute function private.keep_prize_pool();

insert into private.migrations (version) values ('20261229000200');
