-- Not everything that a key holds is promised for ever.

alter table private.idempotency_keys
  -- When the row goes. Only a form's key has it.
  add column key_expires_at timestamptz,
  -- When `answer` becomes null again. The key stays, so that its request is never done twice.
  add column answer_expires_at timestamptz;
create index on private.idempotency_keys (key_expires_at) where key_expires_at is not null;
create index on private.idempotency_keys (answer_expires_at) where answer_expires_at is not null;

-- A form's answer is missing, or has just one of these two keys, as no answer of the API has.
update private.idempotency_keys set key_expires_at = created_at + interval '30 days'
where answer is null or array(select json_object_keys(answer)) in ('{to}', '{data}');

insert into private.migrations (version) values ('20261231001200');
