import type { Server } from 'node:http';
import { createSocketAuthorizer } from '../../app/http/authorize-socket';
import { checkFingerprint } from '../../db/fingerprint';
import { firstAdminLink } from '../../db/members/links';
import { connect, type Database } from '../../db/pool';
import { seedStructures } from '../../db/structures';
import type { Health } from '../../jobs/health';
import { startWorkers, type Workers } from '../../jobs/workers';
import type { Bus } from '../../live/bus';
import { createGateway } from '../../live/gateway/gateway';
import { listen } from '../../runtime/listen';
import type { Logger } from '../../runtime/log';
import type { Metrics } from '../../runtime/metrics';
import { createSealer, type Sealer } from '../../runtime/sealing';
import type { Settings } from '../../runtime/settings';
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
import { openBus } from './open-bus';

export interface OpenRoom {
  /** Null for a worker that was given none. */
  port: number | null;
  metricsUrl: string | undefined;
  /** The path of the link that makes the first admin, while there is none. */
  adminPath: string | null;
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
}

/** Wires the parts together, and adds each to `teardown` so that it stops before what it needs. */
export async function openRoom(parts: Parts): Promise<OpenRoom> {
  const { settings, backend, log, teardown } = parts;
  const { databaseUrl, sealingSecret } = backend.settings;
  const backups = await keepBackups(parts);
  const applied = await migrate(databaseUrl);
  if (applied.length > 0) log.info({ migrations: applied.length }, 'Updated the database');

  const db = connect(databaseUrl, { max: settings.poolSize });
  teardown.add(() => db.close());
  const sealer = createSealer(sealingSecret);
  if (!(await checkFingerprint(db.sql, sealer.fingerprint))) {
    throw new UserError(
      'SHUFFLEUP_SECRET is not the one that this database was first started with, so the cards ' +
        'of hands in play could not be read. Put the original back. If it is lost, run ' +
        '"shuffleup reset-secret --void-hands".',
    );
  }
  await seedStructures(db);
  backups?.start();

  const { metrics, metricsUrl } = settings.metrics
    ? await serveMetrics(settings.metrics, parts)
    : {};
  const bus = await openBus({ ...parts, metrics }, sealer.fingerprint);
  let workers: Workers | null = null;
  // A web process answers for itself alone, or one worker's trouble would take them all out of use.
  const health = (): Health => {
    const problems = [
      ...(bus.isConnected() ? [] : ['NATS does not answer.']),
      ...(workers?.health().problems ?? []),
    ];
    return { ok: problems.length === 0, problems };
  };
  metrics?.gauge(
    'health_problems',
    'What /healthz lists, apart from the database.',
    () => health().problems.length,
  );

  const shared = { ...parts, db, bus, sealer, metrics, health, backups };
  const port = await (settings.role === 'worker' ? serveHealth(shared) : serveWeb(shared));
  // Last to start and first to stop, so that no clock runs while players cannot reach their table.
  if (settings.role !== 'web') workers = openWorkers(shared);
  if (parts.demo) teardown.add(await keepDemo(db, bus, log));

  const adminPath = settings.role === 'worker' ? null : await firstAdminLink(db.sql);
  return { port, metricsUrl, adminPath };
}

async function serveWeb(shared: Shared): Promise<number> {
  const { db, bus, sealer, log, settings, health, metrics, teardown } = shared;
  const { accounts } = shared.backend;
  // Loaded here, so that a worker does without Express and Remix.
  const { createHttpServer } = await import('../../app/server');
  const services = { db, bus, accounts, sealer, log, settings, health, backups: shared.backups };
  const server = await createHttpServer(services);
  if (metrics) timeRequests(server, metrics);
  const port = await openPort(server, shared);

  const authorize = createSocketAuthorizer({ db, settings });
  const gateway = createGateway({ server, bus, authorize, log, metrics });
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

function openWorkers({ backend, bus, sealer, log, settings, metrics, teardown }: Shared): Workers {
  const { databaseUrl } = backend.settings;
  const leaseDb = connect(databaseUrl, { max: 1, applicationName: 'shuffleup leases' });
  teardown.add(() => leaseDb.close());
  // A pool of their own, so that no commit waits behind a crowd of pages.
  const playDb = connect(databaseUrl, { max: settings.poolSize });
  teardown.add(() => playDb.close());
  const workers = startWorkers({
    db: playDb,
    leaseDb,
    bus,
    sealer,
    log,
    pace: settings.pace,
    metrics,
    membership: settings.cluster && { name: settings.instance },
  });
  teardown.add(workers.stop);
  return workers;
}
