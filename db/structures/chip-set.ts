import type { ChipSet, Pile } from '../../engine/structures/chip-set';
import type { Sql } from '../pool';

/** Empty until the club has entered one. */
export async function readChipSet(sql: Sql): Promise<ChipSet> {
  return [...(await sql<Pile[]>`select value, colour, count from private.chip_set order by value`)];
}

/** The table is locked, and not its rows, since there may be none. */
export async function lockChipSet(tx: Sql): Promise<ChipSet> {
  await tx`lock table private.chip_set in share row exclusive mode`;
  return readChipSet(tx);
}

export async function storeChipSet(tx: Sql, set: ChipSet): Promise<void> {
  await tx`delete from private.chip_set`;
  await tx`
    insert into private.chip_set (value, colour, count)
    select * from json_to_recordset(${JSON.stringify(set)}::text::json)
      as pile (value integer, colour text, count integer)`;
}
