-- Version 0.1.0 restored a local room's accounts with their metadata as Lite keeps it, in JSON
-- strings. Supabase Auth reads only objects there, and so let none of those members in.
do $$
declare
  broken record;
begin
  for broken in
    select * from (values
      ('users', 'raw_app_meta_data'), ('users', 'raw_user_meta_data'), ('identities', 'identity_data')
    ) as columns (table_name, column_name)
  loop
    execute format(
      $update$
        update auth.%1$I
        set %2$I = case when %2$I #>> '{}' like '{%%' then (%2$I #>> '{}')::jsonb else '{}' end
        where jsonb_typeof(%2$I) = 'string'
      $update$,
      broken.table_name, broken.column_name);
  end loop;
exception when insufficient_privilege then
  -- Most rooms have nothing to repair, and must still upgrade. `shuffleup doctor` names one that has.
  null;
end $$;

insert into private.migrations (version) values ('20261226000100');
