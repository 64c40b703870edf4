-- What a director committed for a guest names the entry, and the purchase if it was for chips, so that
-- whoever undoes it frees the cap of the director who recorded it.
alter table private.house_commitments
  add column entry_id uuid references public.tournament_entries,
  add column purchase_id bigint references public.tournament_purchases;
create index on private.house_commitments (entry_id) where entry_id is not null;
create index on private.house_commitments (purchase_id) where purchase_id is not null;

insert into private.migrations (version) values ('20261231001400');
