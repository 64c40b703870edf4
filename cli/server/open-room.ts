import type { Server } from 'node:http';
import { createSocketAuthorizer } from '../../app/http/authorize-socket';
import { sayInEventWith } from '../../club/chat/say-in-event';
import { firstAdminLink } from '../../club/members/links';
import { seedStructures } from '../../club/structures/save';
import { checkFingerprint } from '../../db/fingerprint';
import { connect, PATIENCE, type ConnectOptions, type Database } from '../../db/pool';
import { startWorkers, type Workers } from '../../jobs/workers';
import type { Bus } from '../../live/bus';
import { createGateway } from '../../live/gateway/gateway';
import { healthOf, type Health } from '../../runtime/health';
import { listen } from '../../runtime/listen';
import type { Logger } from '../../runtime/log';
import type { Metrics } from '../../runtime/metrics';
import { createSealer, type Sealer } from '../../runtime/sealing';
import type { Settings } from '../../runtime/settings';
import { STORAGE_FAULTS, type Storage } from '../../runtime/storage-fault';
import type { Teardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { migrate } from '../../supabase/migrate';
import type { BackupKeeper } from '../backup/keeper';
import { cannotListen, takesPort } from './address';
import type { Backend } from './backend';
import { keepBackups } from './keep-backups';
import { keepDemo } from './keep-demo';
import { closeServer, createMonitorServer } from './monitor-server';
import { answerHealth, serveMetrics, timeRequests } from './monitoring';
import { nameStorageFaults } from './name-storage-faults';
import { openBus } from './open-bus';
import { StorageWatch } from './storage-watch';

export interface OpenRoom {
  /** Null for a worker that was given none. */
  port: number | null;
  metricsUrl: string | undefined;
  /** The path of the link that makes the first admin, while there is none. */
  adminPath: string | null;
  warnings: string[];
}

interface Parts {
  settings: Settings;
  backend: Backend;
  log: Logger;
  teardown: Teardown;
  demo: boolean;
}

interface Shared extends Parts {
  backups: BackupKeeper | undefined;
  db: Database;
  bus: Bus;
  sealer: Sealer;
  metrics: Metrics | undefined;
  health: () => Health;
  storage: StorageWatch;
}

/** Wires the parts together, and adds each to `teardown` so that it stops before what it needs. */
export async function openRoom(parts: Parts): Promise<OpenRoom> {
  const { settings, backend, log, teardown } = parts;
  const { databaseUrl, sealingSecret } = backend.settings;
  const backups = await keepBackups(parts);
  const applied = await migrate(databaseUrl);
  if (applied.length > 0) log.info({ migrations: applied.length }, 'Updated the database');

  const storage = new StorageWatch(settings, log);
  const db = openPool({ ...parts, storage });
  const sealer = createSealer(sealingSecret);
  if (!(await checkFingerprint(db.sql, sealer.fingerprint))) {
    throw new UserError(
      'SHUFFLEUP_SECRET is not the one that this database was first started with, so the cards ' +
        'of hands in play could not be read. Put the original back. If it is lost, run ' +
        '"shuffleup reset-secret --void-hands".',
    );
  }
  await seedStructures(db);
  teardown.add(await storage.start(db));
  backups?.start();

  const { metrics, metricsUrl } = settings.metrics
    ? await serveMetrics(settings.metrics, parts)
    : {};
  const bus = await openBus({ ...parts, metrics }, sealer.fingerprint);
  let workers: Workers | null = null;
  // A web process answers for itself alone, or one worker's trouble would take them all out of use.
  const health = (): Health => {
    const { fault, warning } = storage.state;
    const problems = [
      ...(fault ? [STORAGE_FAULTS[fault].problem] : []),
      ...(bus.isConnected() ? [] : ['NATS does not answer.']),
      ...(workers?.health().problems ?? []),
    ];
    return healthOf(problems, warning ? [warning] : []);
  };
  metrics?.gauge(
    'health_problems',
    'What /healthz lists, apart from the database.',
    () => health().problems.length,
  );
  metrics?.gauge(
    'health_warnings',
    'What /healthz warns of.',
    () => health().warnings?.length ?? 0,
  );

  const shared = { ...parts, db, bus, sealer, metrics, health, backups, storage };
  const port = await (settings.role === 'worker' ? serveHealth(shared) : serveWeb(shared));
  // Last to start and first to stop, so that no clock runs while players cannot reach their table.
  if (settings.role !== 'web') workers = openWorkers(shared);
  if (parts.demo) teardown.add(await keepDemo(shared, log));

  const adminPath = settings.role === 'worker' ? null : await firstAdminLink(db.sql);
  return { port, metricsUrl, adminPath, warnings: health().warnings ?? [] };
}

function openPool(
  { backend, settings, storage, teardown }: Parts & Pick<Shared, 'storage'>,
  options: ConnectOptions = {},
): Database {
  const db = connect(backend.settings.databaseUrl, {
    max: settings.poolSize,
    applicationName: 'shuffleup',
    patienceSeconds: PATIENCE.room,
    onStorageFault: storage.report,
    ...options,
  });
  teardown.add(() => db.close());
  return db;
}

async function serveWeb(shared: Shared): Promise<number> {
  const { db, bus, sealer, log, settings, health, metrics, teardown } = shared;
  const { backend, backups } = shared;
  const storage = (): Storage => shared.storage.state;
  const accounts = nameStorageFaults(backend.accounts, () => storage().fault);
  // Loaded here, so that a worker does without Express and Remix.
  const { createHttpServer } = await import('../../app/server');
  const services = { db, bus, accounts, sealer, log, settings, health, storage, backups };
  const server = await createHttpServer({ ...services, followLink: backend.followLink });
  if (metrics) timeRequests(server, metrics);
  const port = await openPort(server, shared);

  const authorize = createSocketAuthorizer({ db, settings });
  const sayInEvent = sayInEventWith(services);
  const gateway = createGateway({ server, bus, authorize, sayInEvent, log, metrics });
  teardown.add(gateway.close);
  return port;
}

async function serveHealth(shared: Shared): Promise<number | null> {
  const { db, health, log, settings } = shared;
  if (!takesPort(settings)) return null;
  return openPort(createMonitorServer({ '/healthz': () => answerHealth(db, health) }, log), shared);
}

async function openPort(server: Server, { settings, teardown }: Parts): Promise<number> {
  const port = await listen(server, settings.port, settings.host).catch((error: unknown) => {
    throw cannotListen(settings, error);
  });
  teardown.add(() => closeServer(server));
  return port;
}

function openWorkers(shared: Shared): Workers {
  const { bus, sealer, log, settings, metrics, storage, teardown } = shared;
  const leaseDb = openPool(shared, {
    max: 1,
    applicationName: 'shuffleup leases',
    patienceSeconds: PATIENCE.leases,
  });
  const workers = startWorkers({
    // A pool of their own, so that no commit waits behind a crowd of pages.
    db: openPool(shared),
    canStore: () => storage.takesWrites,
    leaseDb,
    bus,
    sealer,
    log,
    pace: settings.pace,
    metrics,
    membership: settings.cluster && { name: settings.instance },
    outbox: { db: shared.db, settings },
  });
  teardown.add(workers.stop);
  return workers;
}
