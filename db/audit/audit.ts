import type { Database, Sql } from '../pool';
import { CHOP_CHECKS, findShareFaults } from './chops';
import { DEBT_CHECKS } from './debts';
import { LEDGER_CHECKS } from './ledger';
import { POOL_CHECKS } from './pools';
import { RESULT_CHECKS } from './results';
import { SEASON_CHECKS } from './seasons';
import { SEAT_CHECKS } from './seats';
import { STAKE_CHECKS } from './stakes';
import { findRecordFaults, SHUFFLE_CHECKS } from './shuffles';

export const CHECKS = {
  ...LEDGER_CHECKS,
  ...POOL_CHECKS,
  ...DEBT_CHECKS,
  ...SEAT_CHECKS,
  ...RESULT_CHECKS,
  ...STAKE_CHECKS,
  ...CHOP_CHECKS,
  ...SEASON_CHECKS,
  ...SHUFFLE_CHECKS,
};

/** One fault can upset every later row, and the first few say enough. */
const PROBLEMS_PER_CHECK = 20;

export interface Problem {
  check: string;
  message: string;
}

/** Reads one snapshot and takes no lock that play waits for. */
export function audit(db: Database): Promise<Problem[]> {
  return db.transaction(async (tx) => {
    await tx`set transaction isolation level repeatable read, read only`;
    return findProblems(tx);
  });
}

export async function findProblems(tx: Sql): Promise<Problem[]> {
  // Compiling each of these queries takes longer than running it.
  await tx`set local jit = off`;
  const problems: Problem[] = [];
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
