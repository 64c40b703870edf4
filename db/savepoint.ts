import type { Sql } from './pool';

/** Runs `body` inside a transaction that goes on afterwards. A refusal rolls back only its own part. */
export async function withSavepoint<Result extends { ok: boolean }>(
  tx: Sql,
  body: () => Promise<Result>,
): Promise<Result> {
  await tx`savepoint refusable`;
  const result = await body();
  if (!result.ok) await tx`rollback to savepoint refusable`;
  return result;
}
