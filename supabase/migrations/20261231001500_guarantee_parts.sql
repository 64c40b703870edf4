-- Which part of a guarantee a director put up, so that whoever lowers it frees the right cap.
alter table private.house_commitments
  -- The guarantee before this rise, or 0 for an overlay that was taken on. Null for bots and guests.
  add column above numeric(15, 2) check (above >= 0);

-- Earlier rows do not say. As the lowest part they are freed last, which never frees too much.
update private.house_commitments c set above = 0
from public.tournaments t
where t.id = c.tournament_id and t.status = 'registering' and t.guaranteed > 0 and c.entry_id is null;

insert into private.migrations (version) values ('20261231001500');
