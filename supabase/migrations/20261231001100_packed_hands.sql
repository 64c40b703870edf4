-- Hands are stored packed from now on: see db/hands/format/. Those stored as JSON stay as they are.

alter table private.hands
  alter column record drop not null,
  -- In the order of `user_ids`.
  add column entry_ids uuid[],
  -- All else that was public in the hand. The first byte is the number of its format.
  add column packed bytea,
  -- Not validated, since that would read every old hand.
  add constraint hands_one_format
    check ((record is null) <> (packed is null) and (packed is null) = (entry_ids is null)) not valid;

-- Postgres stores a repeated key once, so without the hand's id this index is a tenth of the size.
drop index private.player_hands_user_id_tournament_id_hand_id_idx;
create index on private.player_hands (user_id, tournament_id);

insert into private.migrations (version) values ('20261231001100');
