-- Locks a lease for the rest of the transaction, and aborts the transaction if its epoch has passed.
create function private.hold_lease(tournament uuid, held_epoch integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform from private.leases where tournament_id = tournament and epoch = held_epoch
  for no key update;
  if not found then
    raise no_data_found using message = 'Another host has taken this tournament';
  end if;
end $$;

revoke all on function private.hold_lease from public, anon, authenticated;
