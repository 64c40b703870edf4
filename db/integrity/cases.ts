import type postgres from 'postgres';
import type { CaseOutcome, ReportReason } from '../../engine/integrity/terms';
import { must } from '../../engine/invariant';
import type { NamedMember } from '../members/search';
import { MAX_PAGE_SIZE, pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

export interface NewCase {
  reporterId: string;
  subjectIds: string[];
  /** The reporter named them. Otherwise they are whoever else was dealt into the hand. */
  named: boolean;
  hand: { tournamentId: string; number: number } | null;
  reason: ReportReason;
  text: string;
}

/** What its reporter may know of a case. Times are milliseconds since 1970. */
export interface FiledReport {
  number: number;
  subjects: NamedMember[];
  named: boolean;
  hand: { id: number; tournamentId: string; eventName: string; number: number } | null;
  reason: ReportReason;
  text: string;
  createdAt: number;
  outcome: CaseOutcome | null;
  reply: string;
  closedAt: number | null;
  /** Everybody on the staff is among its subjects. */
  unattended: boolean;
}

export interface Case extends FiledReport {
  reporter: NamedMember;
  closedBy: string | null;
}

export interface CaseNote {
  id: number;
  by: string;
  text: string;
  at: number;
}

/** Any number that nothing else in the database locks. */
const REPORTS_LOCK = 0x72657074;

/** Under a lock, so that reports sent at once are counted one after the other. */
export async function lockOpenReports(
  tx: Sql,
  reporterId: string,
): Promise<Pick<FiledReport, 'hand' | 'subjects'>[]> {
  await tx`select pg_advisory_xact_lock(${REPORTS_LOCK})`;
  const chosen = tx`c.reporter_id = ${reporterId} and c.outcome is null`;
  return (await selectCases(tx, chosen, { limit: MAX_PAGE_SIZE })).rows;
}

export async function insertCase(tx: Sql, report: NewCase): Promise<number> {
  const { reporterId, subjectIds, named, hand, reason, text } = report;
  const [made] = await tx<{ number: number }[]>`
    insert into private.cases (reporter_id, subject_ids, named, tournament_id, hand_number, reason, text)
    values (${reporterId}, ${subjectIds}::uuid[], ${named}, ${hand?.tournamentId ?? null},
      ${hand?.number ?? null}, ${reason}, ${text})
    returning number`;
  return must(made).number;
}

async function selectCases(
  sql: Sql,
  chosen: postgres.Fragment,
  request: PageRequest,
): Promise<Page<Case>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<
    (Omit<Case, 'createdAt' | 'closedAt'> & { createdAt: Date; closedAt: Date | null })[]
  >`
    select c.number, c.named, c.reason, c.text, c.created_at, c.outcome, c.reply, c.closed_at,
      (select json_build_object('id', id, 'name', display_name) from profiles where id = c.reporter_id)
        as reporter,
      (select display_name from profiles where id = c.closed_by) as closed_by,
      to_json(array(
        select json_build_object('id', id, 'name', display_name) from profiles
        where id = any(c.subject_ids) order by name_key)) as subjects,
      (select json_build_object('id', h.id, 'tournamentId', t.id, 'eventName', t.name, 'number', h.number)
        from private.hands h join tournaments t on t.id = h.tournament_id
        where h.tournament_id = c.tournament_id and h.number = c.hand_number) as hand,
      c.outcome is null and not exists (
        select from profiles where role <> 'member' and status = 'active' and id <> all(c.subject_ids))
        as unattended
    from private.cases c
    where ${chosen} ${cursor === null ? sql`` : sql`and c.number < ${cursor}::bigint`}
    order by c.number desc limit ${limit + 1}`;
  const cases = rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.getTime(),
    closedAt: row.closedAt?.getTime() ?? null,
  }));
  return toPage(cases, limit, (last) => last.number);
}

/** Newest first. */
export async function listReports(
  sql: Sql,
  reporterId: string,
  request: PageRequest = {},
): Promise<Page<FiledReport>> {
  const { rows, next } = await selectCases(sql, sql`c.reporter_id = ${reporterId}`, request);
  return { rows: rows.map(({ reporter: _own, closedBy: _staff, ...report }) => report), next };
}

/** Newest first. To this member of the staff, here and in `findCase`, one about them does not exist. */
export function listCases(
  sql: Sql,
  staffId: string,
  query: PageRequest & { closed: boolean },
): Promise<Page<Case>> {
  const state = query.closed ? sql`c.outcome is not null` : sql`c.outcome is null`;
  return selectCases(sql, sql`${state} and ${staffId} <> all(c.subject_ids)`, query);
}

export async function findCase(sql: Sql, staffId: string, number: number): Promise<Case | null> {
  const chosen = sql`c.number = ${number}::bigint and ${staffId} <> all(c.subject_ids)`;
  return (await selectCases(sql, chosen, {})).rows[0] ?? null;
}

export async function lockCase(tx: Sql, staffId: string, number: number): Promise<Case | null> {
  await tx`select from private.cases where number = ${number}::bigint for no key update`;
  return findCase(tx, staffId, number);
}

export async function countOpenCases(sql: Sql, staffId: string): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from private.cases where outcome is null and ${staffId} <> all(subject_ids)`;
  return must(row).count;
}

/** Oldest first. */
export async function listCaseNotes(sql: Sql, number: number): Promise<CaseNote[]> {
  const rows = await sql<(Omit<CaseNote, 'at'> & { at: Date })[]>`
    select n.id, p.display_name as by, n.text, n.created_at as at
    from private.case_notes n join profiles p on p.id = n.author_id
    where n.case_number = ${number} order by n.id`;
  return rows.map((row) => ({ ...row, at: row.at.getTime() }));
}

export async function insertCaseNote(
  tx: Sql,
  number: number,
  authorId: string,
  text: string,
): Promise<void> {
  await tx`
    insert into private.case_notes (case_number, author_id, text)
    values (${number}, ${authorId}, ${text})`;
}

export async function markClosed(
  tx: Sql,
  number: number,
  staffId: string,
  { outcome, reply }: { outcome: CaseOutcome; reply: string },
): Promise<void> {
  await tx`
    update private.cases
    set outcome = ${outcome}, reply = ${reply}, closed_by = ${staffId}, closed_at = now()
    where number = ${number}`;
}

/** For `readOverview`: the first of the member's reports whose outcome they have not seen. */
export function unheardReportOf(sql: Sql, userId: string | null): postgres.Fragment {
  return sql`(
    select json_build_object('number', number, 'outcome', outcome) from private.cases
    where reporter_id = ${userId} and outcome is not null and not heard order by number limit 1)`;
}

export async function markHeard(sql: Sql, reporterId: string, number: number): Promise<void> {
  await sql`
    update private.cases set heard = true
    where reporter_id = ${reporterId} and number = ${number}::bigint and outcome is not null`;
}

/**
 * Erases what a closed account wrote in reports, and all that was written in a case once the last
 * of its subjects has left. Until then it is still a case about the others.
 */
export async function forgetCaseTexts(tx: Sql, userId: string): Promise<void> {
  await tx`update private.cases set text = '', reply = '' where reporter_id = ${userId}`;
  await tx`
    with erased as (
      update private.cases c set text = '', reply = ''
      where ${userId} = any(subject_ids)
        and not exists (select from profiles where id = any(c.subject_ids) and status <> 'deleted')
      returning number
    )
    delete from private.case_notes where case_number in (select number from erased)`;
}
