import { logName } from '../../db/log/acts';
import { deleteImport, findImportName, insertImport } from '../../db/members/imports';
import { issueLink } from '../../db/members/links';
import { takenKeys } from '../../db/members/profiles';
import type { Sql } from '../../db/pool';
import { CREDITS_PROBLEMS, parseCredits } from '../../engine/credits';
import { keyedName, keysOf, NAME_PROBLEMS, readName } from '../../engine/members/names';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import type { ListedRow } from '../../files/members/read-list';
import type { ClubServices } from '../command';
import { asAdmin } from '../staff';

export interface ImportPreview {
  ready: { row: number; name: string; balanceCents: Cents }[];
  skipped: { row: number; name: string; problem: string }[];
}

export interface ClaimLink {
  name: string;
  path: string;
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
  services: ClubServices,
  adminId: string,
  rows: ListedRow[],
): Promise<ClaimLink[]> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    const links: ClaimLink[] = [];
    let cents = 0;
    for (const { name, balanceCents } of (await previewImport(tx, rows)).ready) {
      const importId = await insertImport(tx, keyedName(name), balanceCents);
      if (!importId) continue;
      links.push({ name, path: await issueLink(tx, { kind: 'claim', importId }) });
      cents += balanceCents;
    }
    if (links.length > 0) await log({ type: 'import', count: links.length, cents });
    return links;
  });
}

/** Links are stored hashed, so a lost one is replaced and never shown again. */
export function renewClaimLink(
  services: ClubServices,
  adminId: string,
  importId: string,
): Promise<Outcome<'already-claimed', ClaimLink>> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    const name = await findImportName(tx, importId);
    if (name === null) return refuse('already-claimed');
    await log({ type: 'claim-link' }, { nameIds: [await logName(tx, name, { importId })] });
    return { ok: true, name, path: await issueLink(tx, { kind: 'claim', importId }) };
  });
}

export function dropUnclaimed(
  services: ClubServices,
  adminId: string,
  importId: string,
): Promise<Outcome<'already-claimed'>> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    const name = await deleteImport(tx, importId, null);
    if (name === null) return refuse('already-claimed');
    await log({ type: 'drop-import' }, { nameIds: [await logName(tx, name, {})] });
    return { ok: true };
  });
}
