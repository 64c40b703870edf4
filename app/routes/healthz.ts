import type { LoaderFunctionArgs } from '@remix-run/node';
import { findDatabaseProblems } from '../../db/health';

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  const [health, ofDatabase] = await Promise.all([
    context.health(),
    findDatabaseProblems(context.db.sql),
  ]);
  const ok = health.ok && ofDatabase.length === 0;
  return Response.json(
    { ok, problems: [...ofDatabase, ...health.problems] },
    { status: ok ? 200 : 503 },
  );
}
