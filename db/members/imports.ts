import { nameKey, type Name } from '../../engine/members/names';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing, isId } from '../text';

export interface Unclaimed {
  id: string;
  name: string;
  balanceCents: Cents;
}

/** Returns its id, or null if the name has just been taken. */
export async function insertImport(
  tx: Sql,
  { name, key, lookKey }: Name,
  balanceCents: Cents,
): Promise<string | null> {
  const [made] = await tx<{ id: string }[]>`
    insert into private.imported_members (display_name, name_key, look_key, balance)
    values (${name}, ${key}, ${lookKey}, ${fromCents(balanceCents)})
    on conflict do nothing returning id`;
  return made?.id ?? null;
}

export async function listUnclaimed(
  sql: Sql,
  request: PageRequest & { search?: string } = {},
): Promise<Page<Unclaimed>> {
  const { cursor, limit } = pageBounds(request);
  const offset = cursor ?? 0;
  const rows = await sql<{ id: string; name: string; balance: string }[]>`
    select id, display_name as name, balance from private.imported_members
    where name_key like ${containing(nameKey(request.search ?? ''))}
    order by lower(display_name), id limit ${limit + 1} offset ${offset}`;
  const unclaimed = rows.map(({ balance, ...row }) => ({ ...row, balanceCents: toCents(balance) }));
  return toPage(unclaimed, limit, () => offset + limit);
}

/** Null once it has been claimed or dropped. */
export async function findImportName(sql: Sql, id: string): Promise<string | null> {
  if (!isId(id)) return null;
  const [found] = await sql<{ name: string }[]>`
    select display_name as name from private.imported_members where id = ${id}`;
  return found?.name ?? null;
}

/** Returns the name, unless it was gone. The log's copies of it pass to whoever has claimed it. */
export async function deleteImport(
  tx: Sql,
  id: string,
  claimedBy: string | null,
): Promise<string | null> {
  if (!isId(id)) return null;
  const [dropped] = await tx<{ name: string }[]>`
    delete from private.imported_members where id = ${id} returning display_name as name`;
  if (dropped)
    await tx`update private.logged_names set user_id = ${claimedBy} where import_id = ${id}`;
  return dropped?.name ?? null;
}
