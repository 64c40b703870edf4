/** What a nine-handed hand costs on disk in each format, and what its members' figures add. */
import { countSomeHands } from '../../club/stats/count';
import { seedStructures } from '../../club/structures/save';
import { unpackHand } from '../../db/hands/format/unpack';
import { packHand } from '../../db/hands/format/pack';
import { finishedRow, FINISHED_HANDS } from '../../db/play/write-hands';
import { withoutNames } from '../../db/play/write-void-hands';
import type { Sql } from '../../db/pool';
import type { HandRecord } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import { createLogger } from '../../runtime/log';
import { migrate } from '../../supabase/migrate';
import { withBackend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { printReport } from '../report';
import { playHands, type PlayedHand } from './hands';

const TIMED_ROUNDS = 5;

export async function run(args: string[]): Promise<void> {
  const { hands, json } = readFlags(args, { hands: wholeFlag(100, 100_000, 5000) });
  await withBackend(async (backend) => {
    const { db, sealer, env } = backend;
    const { sql } = db;
    await migrate(env.DATABASE_URL);
    await seedStructures(db);
    const played = await playHands(backend, hands);
    const rows = played.map(({ tournamentId, ...hand }) =>
      finishedRow({ tournamentId, sealer }, { ...hand, durationMs: 0 }),
    );

    await FINISHED_HANDS.store(sql, JSON.stringify(rows));
    const packed = await bytesEach(sql, 'private.hands', hands);
    const log = createLogger('error');
    while ((await countSomeHands({ ...backend, log })) > 0);
    const figures = await bytesEach(sql, 'private.player_hands', hands);
    await storeAgainAsJson(sql, played);
    const asJson = await bytesEach(sql, 'private.hands', hands);

    printReport(
      {
        hands,
        format_1_bytes: asJson,
        format_2_bytes: packed,
        ratio: packed.total / asJson.total,
        figures_bytes: figures,
        ...timeFormats(played.map(({ record }) => record)),
      },
      json,
    );
  });
}

/** `table` has the heap and its TOAST. */
async function bytesEach(sql: Sql, table: string, hands: number) {
  const [size] = await sql<{ total: number; indexes: number }[]>`
    select pg_total_relation_size(${table}::text::regclass) as total,
      pg_indexes_size(${table}::text::regclass) as indexes`;
  const { total, indexes } = must(size);
  return { total: total / hands, table: (total - indexes) / hands, indexes: indexes / hands };
}

/** The same hands in the same order, in an empty table. */
async function storeAgainAsJson(sql: Sql, played: PlayedHand[]): Promise<void> {
  const records = JSON.stringify(played.map(({ record }) => withoutNames(record)));
  await sql`create table private.packed_hands as select * from private.hands`;
  await sql`truncate private.hands cascade`;
  await sql`
    insert into private.hands
      (tournament_id, number, table_number, user_ids, record, sealed_cards, started_at)
    select tournament_id, number, table_number, user_ids, given.record, sealed_cards, started_at
    from json_array_elements(${records}::text::json) with ordinality as given (record, id)
    join private.packed_hands using (id) order by id`;
}

/** From a record to the text that is sent to Postgres, and back from what it holds. */
function timeFormats(records: HandRecord[]): object {
  const toJson = (record: HandRecord): string => JSON.stringify(withoutNames(record));
  const toColumns = (record: HandRecord) => ({
    record: null,
    packed: packHand(record),
    userIds: record.players.map(({ playerId }) => playerId),
    entryIds: record.players.map(({ entryId }) => entryId),
  });
  return {
    format_1_us: {
      write: microsecondsEach(records, toJson),
      read: microsecondsEach(records.map(toJson), (text) => JSON.parse(text)),
    },
    format_2_us: {
      write: microsecondsEach(records, (record) => {
        const { packed, entryIds } = toColumns(record);
        return JSON.stringify([packed.toString('base64'), entryIds]);
      }),
      read: microsecondsEach(records.map(toColumns), unpackHand),
    },
  };
}

/** The median of several rounds. */
function microsecondsEach<Item>(items: Item[], work: (item: Item) => unknown): number {
  const rounds = Array.from({ length: TIMED_ROUNDS }, () => {
    const began = performance.now();
    for (const item of items) work(item);
    return (1000 * (performance.now() - began)) / items.length;
  });
  return must(rounds.sort((a, b) => a - b)[TIMED_ROUNDS >> 1]);
}
