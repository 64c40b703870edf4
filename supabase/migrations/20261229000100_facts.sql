-- The log, the feed, hands and entries hold ids and facts. Names are added when they are read.

-- A name that a line of the log needs and a profile does not give: an old one, or an import's.
alter table private.former_names rename to logged_names;
alter table private.logged_names
  drop constraint former_names_pkey,
  add column id bigint generated always as identity primary key,
  -- Until the imported member has joined, and has a `user_id`.
  add column import_id uuid;
alter table private.logged_names alter column user_id drop not null;
create index on private.logged_names (user_id);
revoke all on sequence private.logged_names_id_seq from public, anon, authenticated;

drop trigger append_only on private.admin_acts;
drop trigger text_is_kept on private.admin_acts;
alter table private.admin_acts
  add column format smallint not null default 1,
  -- {type, ...}
  add column facts jsonb,
  -- Of `logged_names`. One that is missing there has been erased.
  add column name_ids bigint[] not null default '{}';

-- Every name that a sentence may hold. Those that none does are deleted again below.
insert into private.logged_names (user_id, name)
select id, display_name from public.profiles p
where status <> 'deleted'
  and not exists (select from private.logged_names where user_id = p.id and name = p.display_name);
insert into private.logged_names (import_id, name)
select id, display_name from private.imported_members;

-- A sentence is cut at its member's names, into the `parts` that go between its `name_ids`.
do $$
declare
  act record;
  any_name text;
  claimed bigint;
begin
  for act in select id, text, member_id from private.admin_acts loop
    select '(?<![[:alnum:]])(?:'
        || string_agg(regexp_replace(name, '[][\\^$.*+?(){}|]', '\\\&', 'g'), '|')
        || ')(?![[:alnum:]])'
      into any_name from private.logged_names where user_id = act.member_id;
    claimed := null;
    if act.text like 'made a new claim link for %' then
      select min(id) into claimed from private.logged_names
      where act.text = 'made a new claim link for ' || name;
    end if;
    update private.admin_acts set
      facts = jsonb_build_object('type', 'sentence', 'parts', case
        when claimed is not null then array['made a new claim link for ', '']
        else coalesce(regexp_split_to_array(text, any_name), array[text]) end),
      name_ids = case when claimed is not null then array[claimed] else array(
        select n.id
        from regexp_matches(text, any_name, 'g') with ordinality as hit (names, nth)
        join private.logged_names n on n.user_id = act.member_id and n.name = hit.names[1]
        order by nth) end
    where id = act.id;
  end loop;
end $$;

alter table private.admin_acts drop column text, alter column facts set not null;
create trigger append_only before update or delete or truncate on private.admin_acts
  for each statement execute function private.refuse_change();

-- The feed's items keep `by` and `text`, which are published, and gain the people behind them.
update public.tournament_events e
set data = data || jsonb_build_object(
  'staff', jsonb_build_object('playerId', n.user_id, 'name', n.name, 'bot', false))
from private.logged_names n
where e.type in ('admin-act', 'announcement') and n.name = e.data ->> 'by' and exists (
  select from private.admin_acts where tournament_id = e.tournament_id and admin_id = n.user_id);

update public.tournament_events e
set data = data || jsonb_build_object(
  'note', jsonb_build_object('type', verb.type, 'playerId', p.id),
  'player', jsonb_build_object('playerId', p.id, 'name', n.name, 'bot', p.is_bot))
from (
  values ('registered', 'register'), ('re-entered', 're-enter'), ('unregistered', 'unregister'),
    ('muted', 'mute'), ('unmuted', 'unmute'), ('disqualified', 'disqualify')
) as verb (word, type), private.logged_names n join public.profiles p on p.id = n.user_id
where e.type = 'admin-act' and e.data ->> 'text' = verb.word || ' ' || n.name and exists (
  select from public.tournament_entries where tournament_id = e.tournament_id and user_id = p.id);

delete from private.logged_names where id not in (select unnest(name_ids) from private.admin_acts);

create function private.without_names(players jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_agg(player - 'name' order by nth)
  from jsonb_array_elements(players) with ordinality as listed (player, nth)
$$;

update private.hands
set record = jsonb_set(record::jsonb, '{players}', private.without_names(record::jsonb -> 'players'))::json;
update private.void_hands
set record = jsonb_set(record::jsonb, '{players}', private.without_names(record::jsonb -> 'players'))::json;
update public.tournament_entries
set play_state = jsonb_set(play_state, '{knockedOutBy}', private.without_names(play_state -> 'knockedOutBy'))
where play_state -> 'knockedOutBy' <> '[]';

drop function private.without_names;

insert into private.migrations (version) values ('20261229000100');
