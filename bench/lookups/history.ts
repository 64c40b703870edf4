import { packHand } from '../../db/hands/format/pack';
import type { Database } from '../../db/pool';
import { listStructures } from '../../db/structures/structures';
import type { HandRecord } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import { seedMembers } from '../live/seed';
import { nineHanded } from '../sample-hands';

export interface History {
  /** One of the regulars, who share the sit-and-gos. */
  regularId: string;
  sitAndGoId: string;
  /** The one large event, which holds a tenth of the hands, and one of its players. */
  majorId: string;
  majorPlayerId: string;
}

const SEATS = 9;
const REGULARS = 20 * SEATS;
const OTHER_MEMBERS = 5000;

/**
 * Fills the tables as years of play would, straight from SQL. Every hand is a copy of one real
 * record, and the ledger holds entries only, so this history is for reading and would fail an audit.
 */
export async function seedHistory(db: Database, events: number, hands: number): Promise<History> {
  const { sql } = db;
  const majorHands = Math.ceil(hands / 10);
  const handsEach = Math.ceil((hands - majorHands) / events);
  const majorTables = Math.ceil(majorHands / 100);
  const members = (await seedMembers(db, REGULARS + majorTables * SEATS + OTHER_MEMBERS)).map(
    ({ id }) => id,
  );
  const [regulars, majorField] = [members.slice(0, REGULARS), members.slice(REGULARS)];
  const structureId = must((await listStructures(sql))[0]).id;

  const made = await sql<{ id: string }[]>`
    insert into tournaments (name, type, status, buy_in, current_players, blind_structure_id, levels,
      registration_open, started_at, ended_at, settled_at)
    select 'Event ' || n, 'SNG', 'completed', 10, ${SEATS}, s.id, s.levels, false, day, day, day
    from blind_structures s, generate_series(0, ${events}::integer) n,
      lateral (select now() - n * interval '1 hour' as day) ended
    where s.id = ${structureId} returning id`;
  const [majorId, ...sitAndGos] = made.map(({ id }) => id);
  const sample = packHand(playOneHand());
  const tables = [
    ...sitAndGos.map((id, index) => ({
      id,
      number: 0,
      of: 1,
      hands: handsEach,
      players: tableOf(regulars, index),
    })),
    ...Array.from({ length: majorTables }, (_, number) => ({
      id: majorId,
      number,
      of: majorTables,
      hands: Math.ceil(majorHands / majorTables),
      players: tableOf(majorField, number),
    })),
  ];

  await db.transaction(async (tx) => {
    await tx`
      create temporary table seating on commit drop as
      select * from json_to_recordset(${JSON.stringify(tables)}::text::json)
        as given (id uuid, number integer, "of" integer, hands integer, players uuid[])`;
    await tx`
      with registered as (
        insert into tournament_registrations (tournament_id, user_id)
        select id, unnest(players) from seating returning id, tournament_id, user_id
      ), entered as (
        insert into tournament_entries (tournament_id, user_id, registration_id, status, finish_position)
        select tournament_id, user_id, id, 'out', row_number() over (partition by tournament_id)
        from registered returning id, tournament_id, user_id
      ), paid as (
        insert into ledger_transfers (cause, kind, user_id, tournament_id, entry_id, balance_after)
        select 'entry:' || id, 'entry', user_id, tournament_id, id, 0 from entered returning id
      )
      insert into ledger_postings (transfer_id, account, amount)
      select id, account, amount
      from paid, (values ('wallet', -10), ('pool', 10)) posting (account, amount)`;
    await tx`
      insert into tournament_progress (tournament_id, state) select distinct id, '{}'::jsonb from seating`;
    await tx`
      insert into private.hands
        (tournament_id, number, table_number, user_ids, entry_ids, packed, sealed_cards, started_at)
      select id, (n - 1) * "of" + number + 1, number, players, players, ${sample}::bytea, '', now()
      from seating, generate_series(1, hands) n`;
  });
  await sql`analyze`;
  return {
    regularId: must(regulars[0]),
    sitAndGoId: must(sitAndGos[0]),
    majorId: must(majorId),
    majorPlayerId: must(majorField[0]),
  };
}

function tableOf(players: string[], index: number): string[] {
  const from = (index * SEATS) % players.length;
  return players.slice(from, from + SEATS);
}

function playOneHand(): HandRecord {
  const [hand] = nineHanded(1);
  return must(hand).record;
}
