import type { Sql } from '../pool';
import { forgetCaseTexts } from './cases';
import { forgetTallies } from './tallies';
import { forgetTraces } from './traces';

/** For an account that has just been closed: what was kept of it to keep the game fair. */
export async function forgetConduct(tx: Sql, userId: string): Promise<void> {
  await forgetTraces(tx, userId);
  await forgetCaseTexts(tx, userId);
  await forgetTallies(tx, userId);
}
