-- Finds one player's hands in one event without reading the rest of the field's.

-- A key for each pair of event and player. Keys may collide, so a query checks the hand itself too.
create function private.hand_keys(tournament uuid, players uuid[]) returns bigint[]
language sql immutable strict parallel safe set search_path = '' as $$
  select array(
    select pg_catalog.uuid_hash_extended(player, pg_catalog.uuid_hash_extended(tournament, 0))
    from pg_catalog.unnest(players) player
  )
$$;

revoke all on function private.hand_keys from public, anon, authenticated;

-- Without `fastupdate`, which now and then makes one commit pay for thousands of earlier ones.
create index hands_by_player on private.hands
  using gin (private.hand_keys(tournament_id, user_ids)) with (fastupdate = off);
