-- The chips that the club owns. A break among a structure's levels may now name, under `retires`,
-- the values that are coloured up in it.

create table private.chip_set (
  value integer primary key check (value > 0),
  colour text not null,
  count integer not null check (count > 0)
);

alter table private.chip_set enable row level security;
revoke all on private.chip_set from public, anon, authenticated;

insert into private.migrations (version) values ('20261231001020');
