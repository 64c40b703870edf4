import { fromCents, toCents } from '../../db/cents';
import { recordAdminAct } from '../../db/log/acts';
import { issueLink } from '../../db/members/links';
import { keyedName, keysOf, NAME_PROBLEMS, readName, takenKeys } from '../../db/members/names';
import { refuse, type Outcome } from '../../db/outcome';
import { pageBounds, toPage, type Page, type PageRequest } from '../../db/paging';
import type { Database, Sql } from '../../db/pool';
import { isId } from '../../db/text';
import { CREDITS_PROBLEMS, formatCredits, parseCredits } from '../../engine/credits';
import type { Cents } from '../../engine/units';
import type { ListedRow } from '../../files/members/read-list';

export interface ImportPreview {
  ready: { row: number; name: string; balanceCents: Cents }[];
  skipped: { row: number; name: string; problem: string }[];
}

export interface ClaimLink {
  name: string;
  path: string;
}

export interface Unclaimed {
  id: string;
  name: string;
  balanceCents: Cents;
}

/** A name that the room has already is skipped, so importing one list twice adds nothing. */
export async function previewImport(sql: Sql, rows: ListedRow[]): Promise<ImportPreview> {
  const taken = await takenKeys(
    sql,
    rows.flatMap(({ name }) => keysOf(keyedName(name))),
  );
  const rowOfKey = new Map<string, number>();
  const preview: ImportPreview = { ready: [], skipped: [] };

  for (const listed of rows) {
    const { row } = listed;
    const skip = (problem: string) => preview.skipped.push({ row, name: listed.name, problem });
    const read = readName(listed.name);
    const balance = parseCredits(listed.balance);
    const keys = read.ok ? keysOf(read) : [];
    const twin = keys.map((key) => rowOfKey.get(key)).find(Boolean);

    if (listed.problem) skip(listed.problem);
    else if (!read.ok) skip(`Name: ${NAME_PROBLEMS[read.refusal]}`);
    else if (keys.some((key) => taken.has(key))) skip(NAME_PROBLEMS['name-taken']);
    else if (twin) skip(`Row ${twin} has this name, or one that looks like it.`);
    else if (!balance.ok) skip(`Balance “${listed.balance}”: ${CREDITS_PROBLEMS[balance.refusal]}`);
    else {
      for (const key of keys) rowOfKey.set(key, row);
      preview.ready.push({ row, name: read.name, balanceCents: balance.cents });
    }
  }
  return preview;
}

/** Holds each name and balance until its link is used. No credits move before then. */
export function importMembers(
  db: Database,
  adminId: string,
  rows: ListedRow[],
): Promise<ClaimLink[]> {
  return db.transaction(async (tx) => {
    const links: ClaimLink[] = [];
    let totalCents = 0;
    for (const { name, balanceCents } of (await previewImport(tx, rows)).ready) {
      const { key, lookKey } = keyedName(name);
      const [made] = await tx<{ id: string }[]>`
        insert into private.imported_members (display_name, name_key, look_key, balance)
        values (${name}, ${key}, ${lookKey}, ${fromCents(balanceCents)})
        on conflict do nothing returning id`;
      if (!made) continue;
      links.push({ name, path: await issueLink(tx, { kind: 'claim', importId: made.id }) });
      totalCents += balanceCents;
    }
    if (links.length > 0) {
      const who = links.length === 1 ? 'a member' : `${links.length} members`;
      await recordAdminAct(tx, {
        adminId,
        text: `imported ${who} with ${formatCredits(totalCents)} in credits`,
      });
    }
    return links;
  });
}

export async function listUnclaimed(sql: Sql, request: PageRequest = {}): Promise<Page<Unclaimed>> {
  const { cursor, limit } = pageBounds(request);
  const offset = cursor ?? 0;
  const rows = await sql<{ id: string; name: string; balance: string }[]>`
    select id, display_name as name, balance from private.imported_members
    order by lower(display_name), id limit ${limit + 1} offset ${offset}`;
  const unclaimed = rows.map(({ balance, ...row }) => ({ ...row, balanceCents: toCents(balance) }));
  return toPage(unclaimed, limit, () => offset + limit);
}

/** Links are stored hashed, so a lost one is replaced and never shown again. */
export async function renewClaimLink(
  db: Database,
  adminId: string,
  importId: string,
): Promise<Outcome<'already-claimed', ClaimLink>> {
  if (!isId(importId)) return refuse('already-claimed');
  return db.transaction(async (tx) => {
    const [found] = await tx<{ name: string }[]>`
      select display_name as name from private.imported_members where id = ${importId}`;
    if (!found) return refuse('already-claimed');
    await recordAdminAct(tx, { adminId, text: `made a new claim link for ${found.name}` });
    return { ok: true, name: found.name, path: await issueLink(tx, { kind: 'claim', importId }) };
  });
}

export async function dropUnclaimed(
  db: Database,
  adminId: string,
  importId: string,
): Promise<Outcome<'already-claimed'>> {
  if (!isId(importId)) return refuse('already-claimed');
  return db.transaction(async (tx) => {
    const [dropped] = await tx<{ name: string }[]>`
      delete from private.imported_members where id = ${importId} returning display_name as name`;
    if (!dropped) return refuse('already-claimed');
    await recordAdminAct(tx, {
      adminId,
      text: `removed ${dropped.name}, who was imported and never joined`,
    });
    return { ok: true };
  });
}
