-- Row by row, so that each is found by its key. For a join the planner, which expects an event to
-- have a table or two, would read every table of a large field to find the few that have acted.
create function private.store_steps(tournament uuid, tables json) returns void
language plpgsql set search_path = '' as $$
declare
  changed record;
begin
  for changed in select * from json_to_recordset(tables) as given (number integer, steps json) loop
    update private.open_hands set steps = changed.steps
    where tournament_id = tournament and table_number = changed.number;
  end loop;
end $$;

revoke all on function private.store_steps from public, anon, authenticated;
