-- A chat for the whole event, reactions, and what it takes to show a table's chat again.

alter table public.tournaments add column talk_when_out boolean not null default false;

alter table private.chat_lines
  -- Null in the chat of the whole event.
  alter column table_number drop not null,
  -- For a reaction, whose words are the text.
  add column reaction text,
  -- Said by a player who was out of the event.
  add column from_out boolean not null default false,
  -- For a line from the rail: who sat at the table, and so did not hear it. Null if that is not known.
  add column unheard_by uuid[];

insert into private.migrations (version) values ('20261231000610');
