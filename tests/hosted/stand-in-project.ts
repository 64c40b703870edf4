import { onTestFinished } from 'vitest';
import { runCli, type Env } from '../support/cli';
import { createTestDatabase } from '../support/database';
import { startRoom, type RoomOptions } from '../support/room';
import { projectSettings, startMailingAuth } from './mailing-auth';

/** A migrated database with an Auth on it, which a room takes for a Supabase project. */
export async function standInProject() {
  const database = await createTestDatabase();
  const auth = await startMailingAuth(database.url);
  onTestFinished(() => auth.stop().then(database.drop));
  const settings = (env: Env = {}) => ({ ...projectSettings(database.url, auth), ...env });

  return {
    ...database,
    cli: (args: string[], env?: Env) => runCli(args, settings(env)),
    async start({ env, ...options }: RoomOptions = {}) {
      const room = await startRoom({ ...options, env: settings(env) });
      onTestFinished(async () => void (await room.stop()));
      return room;
    },
    /** What the doctor says for one of its checks. */
    async diagnose(name: string, env?: Env) {
      const { stdout } = await runCli(['doctor', '--port', '0', '--json'], settings(env));
      return JSON.parse(stdout).checks.find(({ check }) => check === name);
    },
  };
}
