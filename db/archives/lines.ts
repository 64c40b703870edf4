/** A row of `private.hands` as a line of JSON, and back. Its cards stay sealed. */
import type { Sql } from '../pool';

const BATCH_SIZE = 500;

/** No setting of the session changes a line. No connection is held between batches. */
export async function* readHandLines(
  sql: Sql,
  tournamentId: string,
): AsyncGenerator<string[], void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: { number: number; line: string }[] = await sql<{ number: number; line: string }[]>`
      select number, row_to_json(hand)::text as line
      from (
        select id, number, table_number, user_ids, entry_ids, record::text,
          encode(packed, 'hex') as packed, encode(sealed_cards, 'hex') as sealed_cards,
          started_at at time zone 'UTC' as started_at, ended_at at time zone 'UTC' as ended_at
        from private.hands where tournament_id = ${tournamentId} and number > ${after}
        order by number limit ${BATCH_SIZE}) hand
      order by number`;
    yield rows.map(({ line }) => line);
    after = rows[BATCH_SIZE - 1]?.number;
  }
}

/** Gives the ids of all these hands, also of those that were there already. */
export async function insertHandLines(
  tx: Sql,
  tournamentId: string,
  lines: string[],
): Promise<number[]> {
  const rows = await tx<{ id: number }[]>`
    with given as (
      select * from json_to_recordset(${`[${lines.join()}]`}::text::json) as hand (
        id bigint, number integer, table_number integer, user_ids uuid[], entry_ids uuid[],
        record text, packed text, sealed_cards text, started_at timestamp, ended_at timestamp)
    ), inserted as (
      insert into private.hands (tournament_id, id, number, table_number, user_ids, entry_ids,
        record, packed, sealed_cards, started_at, ended_at)
      overriding system value
      select ${tournamentId}, id, number, table_number, user_ids, entry_ids,
        record::json, decode(packed, 'hex'), decode(sealed_cards, 'hex'),
        started_at at time zone 'UTC', ended_at at time zone 'UTC'
      from given on conflict do nothing
    )
    select id from given`;
  return rows.map(({ id }) => id);
}
