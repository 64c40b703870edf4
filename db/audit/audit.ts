import { must } from '../../engine/invariant';
import { storageFaultOf } from '../../runtime/storage-fault';
import { codeOf } from '../../runtime/user-error';
import type { Database, Sql } from '../pool';
import { IN_SCOPE, type Checks } from './check';
import { DEAL_CHECKS, findShareFaults } from './deals';
import { DEBT_CHECKS } from './debts';
import { EXTRA_CHECKS } from './extras';
import { FORMAT_CHECKS } from './formats';
import { IN_PERSON_CHECKS } from './in-person';
import { INTEGRITY_CHECKS } from './integrity';
import { LEDGER_CHECKS } from './ledger';
import { POOL_CHECKS } from './pools';
import { RESULT_CHECKS } from './results';
import {
  EVERYTHING,
  readMark,
  readScope,
  reopenEverything,
  storeMark,
  type Mark,
  type Scope,
} from './scope';
import { SEASON_CHECKS } from './seasons';
import { SEAT_CHECKS } from './seats';
import { checkRecords, SHUFFLE_CHECKS } from './shuffles';

export const CHECKS = {
  ...LEDGER_CHECKS,
  ...POOL_CHECKS,
  ...DEBT_CHECKS,
  ...SEAT_CHECKS,
  ...RESULT_CHECKS,
  ...EXTRA_CHECKS,
  ...FORMAT_CHECKS,
  ...IN_PERSON_CHECKS,
  ...DEAL_CHECKS,
  ...SEASON_CHECKS,
  ...SHUFFLE_CHECKS,
  ...INTEGRITY_CHECKS,
};

/** One fault can upset every later row, and the first few say enough. */
const PROBLEMS_PER_CHECK = 20;

/** Postgres's code for a user who may only read. */
const INSUFFICIENT_PRIVILEGE = '42501';

export interface AuditProblem {
  check: string;
  message: string;
}

export interface AuditReport {
  problems: AuditProblem[];
  /** Whether that was everything, and how many events and revealed hands were read. */
  checked: { all: boolean; events: number; ofEvents: number; hands: number };
  /** False if the database could not store the outcome, so the next audit learns nothing from it. */
  stored: boolean;
}

/**
 * Checks what is open or has changed since the last clean audit, or with `all` everything. One that
 * finds a problem closes nothing, so the next finds it again.
 */
export async function checkBooks(db: Database, { all = false } = {}): Promise<AuditReport> {
  const { mark, ...found } = await inSnapshot(db, (tx) => examine(tx, all));
  try {
    if (found.problems.length === 0) await db.transaction((tx) => storeMark(tx, mark));
    // It may be in something that was closed.
    else if (found.checked.all) await reopenEverything(db.sql);
    return { ...found, stored: true };
  } catch (error) {
    if (!storageFaultOf(error) && codeOf(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    return { ...found, stored: false };
  }
}

/** Every problem that there is. It stores nothing. */
export async function audit(db: Database): Promise<AuditProblem[]> {
  return (await inSnapshot(db, (tx) => examine(tx, true))).problems;
}

/** It takes no lock that play waits for. */
function inSnapshot<T>(db: Database, read: (tx: Sql) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx`set transaction isolation level repeatable read, read only`;
    return read(tx);
  });
}

export async function examine(
  tx: Sql,
  all: boolean,
): Promise<Omit<AuditReport, 'stored'> & { mark: Mark }> {
  // Compiling each of these queries takes longer than running it.
  await tx`set local jit = off`;
  const mark = await readMark(tx, Object.values(CHECKS).join());
  const scope = all ? EVERYTHING : await readScope(tx, mark);
  const problems = await runChecks(tx, scope, CHECKS);
  for await (const message of findShareFaults(tx, scope)) {
    problems.push({ check: 'deal-follows-its-terms', message });
  }
  const { faults, hands } = await checkRecords(tx, scope);
  problems.push(...faults.map((message) => ({ check: 'hands-follow-the-shuffle', message })));
  const [counts] = await tx.unsafe<{ events: number; ofEvents: number }[]>(
    `select count(*) filter (where ${IN_SCOPE}) as events, count(*) as of_events from tournaments t`,
    [scope.ids],
  );
  return { problems, checked: { all: scope === EVERYTHING, ...must(counts), hands }, mark };
}

export async function runChecks(sql: Sql, scope: Scope, checks: Checks): Promise<AuditProblem[]> {
  const problems: AuditProblem[] = [];
  for (const [check, query] of Object.entries(checks)) {
    // `scope` gives both parameters a type, even where the check uses neither.
    const faults = await sql.unsafe<{ message: string }[]>(
      `with scope as (select $1::uuid[], $2::bigint), faults as materialized (${query})
      select message from faults limit ${PROBLEMS_PER_CHECK}`,
      [scope.ids, scope.afterTransferId],
    );
    problems.push(...faults.map(({ message }) => ({ check, message })));
  }
  return problems;
}
