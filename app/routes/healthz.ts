import type { LoaderFunctionArgs } from '@remix-run/node';
import { setTimeout as delay } from 'node:timers/promises';

/** A monitor should hear what is wrong before its own patience ends. */
const DATABASE_TIMEOUT_MS = 3000;

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  const answered = context.db.sql`select 1`.then(
    () => true,
    () => false,
  );
  const [workers, databaseUp] = await Promise.all([
    context.health(),
    Promise.race([answered, delay(DATABASE_TIMEOUT_MS, false, { ref: false })]),
  ]);
  const ok = workers.ok && databaseUp;
  const problems = [...(databaseUp ? [] : ['The database does not answer.']), ...workers.problems];
  return Response.json({ ok, problems }, { status: ok ? 200 : 503 });
}
