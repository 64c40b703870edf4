import type { LoaderFunctionArgs } from '@remix-run/node';
import { withDatabaseHealth } from '../../club/health';

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  const health = await withDatabaseHealth(context.db.sql, context.health);
  return Response.json(health, { status: health.ok ? 200 : 503 });
}
