/** What an audit has to read, from what the triggers `reopen_on_*` have noted since the last clean one. */
import { must } from '../../engine/invariant';
import type { Sql } from '../pool';

/** Both are null when everything is read. The checks take them as `$1` and `$2`. */
export interface Scope {
  /** Events, seasons and tickets. */
  ids: string[] | null;
  /** The ledger is read from the transfer after this one. */
  afterTransferId: number | null;
}

export const EVERYTHING: Scope = { ids: null, afterTransferId: null };

/** The state of the books in one snapshot, to be stored if they add up. */
export interface Mark {
  fingerprint: string;
  transferId: number;
  changes: { subjectId: string; transactionId: number }[];
}

const EVERY_SUBJECT = '00000000-0000-0000-0000-000000000000';

/**
 * `checks` is their text. Switching a trigger off and on rewrites its row, and so changes the
 * fingerprint. Transfers commit out of order, so those of the last hour stay beyond the mark.
 */
export async function readMark(tx: Sql, checks: string): Promise<Mark> {
  const [mark] = await tx<Omit<Mark, 'changes'>[]>`
    select encode(sha256(convert_to(concat(${checks}::text,
        (select string_agg(version, ' ' order by version) from private.migrations),
        (select string_agg(concat(oid, ':', xmin), ' ' order by oid)
          from pg_trigger where starts_with(tgname, 'reopen_on_'))), 'UTF8')), 'hex') as fingerprint,
      coalesce((
        select id from ledger_transfers where created_at < now() - interval '1 hour'
        order by id desc limit 1), 0) as transfer_id`;
  const changes = await tx<Mark['changes']>`
    select subject_id, transaction_id from private.audit_changes`;
  return { ...must(mark), changes: [...changes] };
}

export async function readScope(tx: Sql, now: Mark): Promise<Scope> {
  const changed = now.changes.map(({ subjectId }) => subjectId);
  const [last] = await tx<{ transferId: number }[]>`
    select transfer_id from private.audit_mark where fingerprint = ${now.fingerprint}
      and not exists (select from pg_trigger where starts_with(tgname, 'reopen_on_') and tgenabled <> 'A')`;
  if (!last || changed.includes(EVERY_SUBJECT)) return EVERYTHING;
  const rows = await tx<{ id: string }[]>`
    with reopened as (
      select unnest(${changed}::uuid[]) as id
      union select id from tournaments where ended_at is null
      union select id from tournaments where ended_at is not null and settled_at is null
    )
    select id from reopened
    union select id from private.seasons where closed_at is null
    union select season_id from private.season_results where tournament_id in (table reopened)`;
  return { ids: rows.map(({ id }) => id), afterTransferId: last.transferId };
}

/** The mark's row is written first, so that two audits that end together take turns. */
export async function storeMark(tx: Sql, mark: Mark): Promise<void> {
  await tx`
    insert into private.audit_mark (fingerprint, transfer_id)
    values (${mark.fingerprint}, ${mark.transferId})
    on conflict (id) do update
    set fingerprint = excluded.fingerprint, transfer_id = excluded.transfer_id`;
  await tx`
    delete from private.audit_changes
    using json_to_recordset(${JSON.stringify(mark.changes)}::text::json)
      as seen ("subjectId" uuid, "transactionId" bigint)
    where (subject_id, transaction_id) = ("subjectId", "transactionId")`;
}

export async function reopenEverything(tx: Sql): Promise<void> {
  await tx`select private.reopen_for_audit(${EVERY_SUBJECT})`;
}
