import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { LOOPBACK, reservePort } from '../../runtime/listen';
import { claim, readClaims } from '../../runtime/process-lock';
import { storageFaultOf } from '../../runtime/storage-fault';
import { UserError } from '../../runtime/user-error';
import {
  localDatabaseUrl,
  type DataFolder,
  type DataPaths,
  type LocalDatabase,
} from './data-folder';
import { spawnPostgres } from './postgres-process';

const POLL_MS = 25;
const RESTART_PAUSE_MS = 500;
const FAST_SHUTDOWN = 'SIGINT';

/** Passed at each start rather than written to the cluster, so that an upgrade can change them. */
const SERVER_SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  max_connections: 200,
  shared_buffers: '256MB',
  max_wal_size: '2GB',
  checkpoint_timeout: '15min',
  random_page_cost: 1.1,
  // Compiling takes longer than any query of a room's.
  jit: 'off',
  fsync: 'on',
  synchronous_commit: 'on',
  default_transaction_read_only: 'off',
  timezone: 'UTC',
  log_checkpoints: 'off',
  // A failed statement's details quote its rows.
  log_error_verbosity: 'terse',
};

/** Starts the data folder's private cluster, creating it first if need be, and keeps it running. */
export async function startCluster(folder: DataFolder, binDir: string): Promise<LocalDatabase> {
  if (!existsSync(folder.paths.database)) await createCluster(folder, binDir);
  await stopLeftoverServer(folder.paths);
  await rename(folder.paths.postgresLog, `${folder.paths.postgresLog}.old`).catch(() => undefined);

  const port = await reservePort();
  let server = launch(folder, binDir, port);
  await untilReady(folder.paths, server);

  const stopping = new AbortController();
  const stopped = () => stopping.signal.aborted;
  const supervision = (async () => {
    while (!stopped()) {
      await exitOf(server);
      await delay(RESTART_PAUSE_MS, undefined, stopping).catch(() => undefined);
      try {
        if (!stopped()) server = launch(folder, binDir, port);
      } catch (error) {
        // It is tried again until there is room, and the room's health names the cause.
        if (!storageFaultOf(error)) throw error;
      }
    }
  })();

  return {
    url: localDatabaseUrl(folder, port),
    async stop() {
      stopping.abort();
      server.kill(FAST_SHUTDOWN);
      await supervision;
    },
  };
}

/** Builds beside the final place and then renames, so that a killed first start leaves no half. */
async function createCluster({ paths, secrets }: DataFolder, binDir: string): Promise<void> {
  const staging = paths.newDatabase;
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { mode: 0o700 });
  await writeFile(join(staging, 'password'), secrets.databasePassword);

  const where = { folder: staging, logFile: paths.postgresLog };
  const initdb = spawnPostgres(join(binDir, 'initdb'), where, (folder) => [
    `--pgdata=${folder}/cluster`,
    `--pwfile=${folder}/password`,
    '--username=postgres',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    // The system's collations change between releases, which silently spoils indexes.
    '--locale=C',
    '--data-checksums',
  ]);
  await exitOf(initdb);
  if (initdb.exitCode !== 0) throw await failure('create its database', paths.postgresLog);
  await rename(join(staging, 'cluster'), paths.database);
  await rm(staging, { recursive: true });
}

function launch({ paths }: DataFolder, binDir: string, port: number): ChildProcess {
  const settings = Object.entries({ ...SERVER_SETTINGS, port });
  const where = { folder: paths.database, logFile: paths.postgresLog };
  const server = spawnPostgres(join(binDir, 'postgres'), where, (folder) => [
    ...['-D', folder],
    ...settings.flatMap(([name, value]) => ['-c', `${name}=${value}`]),
  ]);
  try {
    if (server.pid) server.once('exit', claim(paths.postgresClaims, server.pid));
  } catch (error) {
    // With no claim, the next start would not know to stop it.
    server.kill(FAST_SHUTDOWN);
    throw error;
  }
  return server;
}

/** Postgres outlives a parent that is killed. */
export async function stopLeftoverServer(paths: DataPaths): Promise<void> {
  const claims = () => readClaims(paths.postgresClaims);
  for (const { pid, live } of claims()) if (live) process.kill(pid, FAST_SHUTDOWN);
  while (claims().some(({ live }) => live)) await delay(POLL_MS);

  // After a reboot its process id may be another program's, which Postgres would take for a rival.
  const { pid: recordedPid } = await readPidFile(paths);
  for (const { pid, remove } of claims()) {
    if (pid === recordedPid) await rm(pidFile(paths));
    remove();
  }
}

async function untilReady(paths: DataPaths, server: ChildProcess): Promise<void> {
  const exit = exitOf(server).then(() => 'exited');
  while ((await Promise.race([exit, delay(POLL_MS)])) !== 'exited') {
    const { pid, status } = await readPidFile(paths);
    if (pid === server.pid && status === 'ready') return;
  }
  throw await failure('start', paths.postgresLog);
}

function pidFile(paths: DataPaths): string {
  return join(paths.database, 'postmaster.pid');
}

async function readPidFile(paths: DataPaths): Promise<{ pid: number; status?: string }> {
  const lines = (await readFile(pidFile(paths), 'utf8').catch(() => '')).split('\n');
  return { pid: Number(lines[0]), status: lines[7]?.trim() };
}

async function exitOf(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null) await once(child, 'exit');
}

async function failure(action: string, logFile: string): Promise<UserError> {
  const lastLines = (await readFile(logFile, 'utf8')).trimEnd().split('\n').slice(-6).join('\n');
  return new UserError(`Postgres could not ${action}. The end of ${logFile}:\n${lastLines}`);
}
