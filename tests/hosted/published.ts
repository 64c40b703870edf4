import { expect } from 'vitest';
import type { Sql } from '../../db/pool';

export const SLOT = 'realtime';

export interface Change {
  table: string;
  row: Record<string, string | null>;
}

/** Each row that `supabase_realtime` has emitted into the slot, from Postgres's `pgoutput` messages. */
export async function readPublished(sql: Sql): Promise<Change[]> {
  const messages = await sql<{ data: Buffer }[]>`
    select data from pg_logical_slot_get_binary_changes(
      ${SLOT}, null, null, 'proto_version', '1', 'publication_names', 'supabase_realtime')`;
  const relations = new Map<number, { table: string; columns: string[] }>();

  return messages.flatMap(({ data }) => {
    let at = 0;
    const take = (length: number) => data.subarray(at, (at += length));
    const number = (length: number) => take(length).readUIntBE(0, length);
    const name = () => String(take(data.indexOf(0, at) - at + 1)).slice(0, -1);
    const list = <T>(read: () => T) => Array.from({ length: number(2) }, read);

    const kind = String(take(1));
    if (kind === 'B' || kind === 'C') return [];
    const relationId = number(4);
    if (kind === 'R') {
      const table = `${name()}.${name()}`;
      take(1);
      relations.set(relationId, { table, columns: list(() => [take(1), name(), take(8)][1]) });
      return [];
    }

    // Realtime cannot ask a policy about a deleted row, and tells everybody.
    expect(`${kind}${String(take(1))}`, 'an insert or an update').toMatch(/^[IU]N$/);
    const { table, columns } = relations.get(relationId);
    const values = list(() => (String(take(1)) === 't' ? String(take(number(4))) : null));
    return [{ table, row: Object.fromEntries(columns.map((column, i) => [column, values[i]])) }];
  });
}
