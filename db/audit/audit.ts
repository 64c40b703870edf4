import type { Database, Sql } from '../pool';
import { DEAL_CHECKS, findShareFaults } from './deals';
import { DEBT_CHECKS } from './debts';
import { EXTRA_CHECKS } from './extras';
import { FORMAT_CHECKS } from './formats';
import { IN_PERSON_CHECKS } from './in-person';
import { INTEGRITY_CHECKS } from './integrity';
import { LEDGER_CHECKS } from './ledger';
import { POOL_CHECKS } from './pools';
import { RESULT_CHECKS } from './results';
import { SEASON_CHECKS } from './seasons';
import { SEAT_CHECKS } from './seats';
import { findRecordFaults, SHUFFLE_CHECKS } from './shuffles';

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

export interface AuditProblem {
  check: string;
  message: string;
}

/** Reads one snapshot and takes no lock that play waits for. */
export function audit(db: Database): Promise<AuditProblem[]> {
  return db.transaction(async (tx) => {
    await tx`set transaction isolation level repeatable read, read only`;
    return findProblems(tx);
  });
}

export async function findProblems(tx: Sql): Promise<AuditProblem[]> {
  // Compiling each of these queries takes longer than running it.
  await tx`set local jit = off`;
  const problems: AuditProblem[] = [];
  for (const [check, query] of Object.entries(CHECKS)) {
    const faults = await tx.unsafe<{ message: string }[]>(
      `with faults as materialized (${query}) select message from faults limit ${PROBLEMS_PER_CHECK}`,
    );
    problems.push(...faults.map(({ message }) => ({ check, message })));
  }
  for await (const message of findShareFaults(tx)) {
    problems.push({ check: 'deal-follows-its-terms', message });
  }
  for await (const message of findRecordFaults(tx)) {
    problems.push({ check: 'hands-follow-the-shuffle', message });
  }
  return problems;
}
