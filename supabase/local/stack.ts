import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import type { Logger } from '../../runtime/log';
import type { MailSettings } from '../../runtime/messages/mail-settings';
import { readClaims, takeLock } from '../../runtime/process-lock';
import type { LocalStackSettings, SupabaseSettings } from '../../runtime/settings';
import { createTeardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import type { AuthOptions } from './auth';
import {
  dataPaths,
  prepareDataFolder,
  readDataFolder,
  writePrivateJson,
  type DataPaths,
  type Engine,
} from './data-folder';
import { stopLeftoverServer } from './postgres-cluster';
import { undoReadOnly } from './read-only';
import { startService, type Running, type Service } from './service';

export interface LocalStack {
  settings: SupabaseSettings;
  engine: Engine;
  /** Resolves if the database's process ends, without which the room cannot go on. */
  databaseEnded: Promise<void>;
  stop(): Promise<void>;
}

const AUTH_RESTART_PAUSE_MS = 1000;
const VISIT_PATIENCE_MS = 60_000;

const addressSchema = z.object({ pid: z.number(), databaseUrl: z.string() });

/** Starts the database and Auth, each in its own process so that neither delays the dealing. */
export async function startLocalStack(
  settings: LocalStackSettings,
  log: Logger,
  mail?: MailSettings,
): Promise<LocalStack> {
  const paths = dataPaths(settings.dataDir);
  await prepareDataFolder(paths);
  const lock = await takeLock(paths.roomLock);
  if (!lock.held) throw inUse(paths, lock.holderPid);

  const teardown = createTeardown();
  teardown.add(lock.release);
  try {
    const database = await startDatabase(settings);
    teardown.add(() => database.stop());
    if (await undoReadOnly(database.url)) log.warn('Turned off default_transaction_read_only');
    const { engine, secrets } = await readDataFolder(paths);
    const auth = await keepAuthRunning({ databaseUrl: database.url, secrets, port: 0, mail }, log);
    teardown.add(() => auth.stop());
    await writePrivateJson(paths.address, { pid: process.pid, databaseUrl: database.url });
    teardown.add(() => rm(paths.address, { force: true }));

    const { publishableKey, secretKey, sealingSecret } = secrets;
    const urls = { databaseUrl: database.url, supabaseUrl: auth.url };
    return {
      settings: { ...urls, publishableKey, secretKey, sealingSecret },
      engine,
      databaseEnded: database.ended,
      stop: teardown.run,
    };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}

/** Reaches a room's database: through its server if one is running, or else by starting it. */
export async function visitLocalDatabase(
  settings: LocalStackSettings,
): Promise<Running & { sealingSecret: string }> {
  const paths = dataPaths(settings.dataDir);
  if (!existsSync(paths.room)) {
    throw new UserError(`There is no room in ${paths.root}. Name its folder with --data.`);
  }
  const { sealingSecret } = (await readDataFolder(paths)).secrets;

  const deadline = performance.now() + VISIT_PATIENCE_MS;
  for (;;) {
    const lock = await takeLock(paths.roomLock, 0);
    if (lock.held) {
      const database = await startDatabase(settings).catch((error: unknown) => {
        lock.release();
        throw error;
      });
      return { url: database.url, sealingSecret, stop: () => database.stop().then(lock.release) };
    }
    const address = await readAddress(paths);
    if (address?.pid === lock.holderPid) {
      return { url: address.databaseUrl, sealingSecret, stop: () => Promise.resolve() };
    }
    if (performance.now() > deadline) throw inUse(paths, lock.holderPid);
    await delay(50 + Math.random() * 100);
  }
}

/** Undefined unless the room is running. A room that was killed leaves its address behind. */
export async function runningDatabaseUrl(paths: DataPaths): Promise<string | undefined> {
  const address = await readAddress(paths);
  if (!address) return undefined;
  const isRunning = readClaims(paths.roomLock).some(({ pid, live }) => live && pid === address.pid);
  return isRunning ? address.databaseUrl : undefined;
}

async function startDatabase(settings: LocalStackSettings): Promise<Service> {
  const service = await startService('database', settings);
  // Had the service been killed, its Postgres would still be running.
  const stop = () => service.stop().then(() => stopLeftoverServer(dataPaths(settings.dataDir)));
  return { ...service, stop };
}

/** Play does not depend on Auth, so its death only brings it back, at the same address. */
async function keepAuthRunning(options: AuthOptions, log: Logger): Promise<Running> {
  let service = await startService('auth', options);
  const port = Number(new URL(service.url).port);
  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener('abort', resolve));

  const supervision = (async () => {
    for (;;) {
      await Promise.race([service.ended, stopped]);
      await delay(AUTH_RESTART_PAUSE_MS, undefined, stopping).catch(() => undefined);
      if (stopping.signal.aborted) return;
      log.warn('Auth has stopped; starting it again');
      try {
        service = await startService('auth', { ...options, port });
      } catch (err) {
        log.error({ err }, 'Auth did not start');
      }
    }
  })();

  return {
    url: service.url,
    async stop() {
      stopping.abort();
      await supervision;
      await service.stop();
    },
  };
}

async function readAddress(paths: DataPaths): Promise<z.infer<typeof addressSchema> | undefined> {
  const text = await readFile(paths.address, 'utf8').catch(() => 'null');
  return addressSchema.safeParse(JSON.parse(text)).data;
}

function inUse(paths: DataPaths, pid: number): UserError {
  return new UserError(
    `The data folder ${paths.root} is already in use by Shuffleup (process ${pid}). ` +
      'Stop that one, or choose another folder with --data.',
  );
}
