-- A job deletes the sessions that have run out.
create index on private.sessions (expires_at);

insert into private.migrations (version) values ('20261231001510');
