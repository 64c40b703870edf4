import { once } from 'node:events';
import type { Server } from 'node:http';
import { createSocketAuthorizer } from '../../app/http/authorize-socket';
import { createHttpServer } from '../../app/server';
import { checkFingerprint } from '../../db/fingerprint';
import { firstAdminLink } from '../../db/members/links';
import { connect } from '../../db/pool';
import { seedStructures } from '../../db/structures';
import { startWorkers, type Workers } from '../../jobs/workers';
import { createLocalBus } from '../../live/bus';
import { createGateway } from '../../live/gateway/gateway';
import { listen } from '../../runtime/listen';
import type { Logger } from '../../runtime/log';
import { createSealer } from '../../runtime/sealing';
import type { Settings } from '../../runtime/settings';
import type { Teardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { migrate } from '../../supabase/migrate';
import { cannotListen } from './address';
import type { Backend } from './backend';
import { keepDemo } from './keep-demo';

export interface OpenRoom {
  port: number;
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

const REQUEST_GRACE_MS = 2000;

/** Wires the parts together, and adds each to `teardown` so that it stops before what it needs. */
export async function openRoom(parts: Parts): Promise<OpenRoom> {
  const { settings, backend, log, teardown } = parts;
  const { databaseUrl, sealingSecret } = backend.settings;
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

  const bus = createLocalBus((err) => log.error({ err }, 'A message could not be handled'));
  const health = () => workers.health();
  const { accounts } = backend;
  const server = await createHttpServer({ db, bus, accounts, sealer, log, settings, health });
  const port = await listen(server, settings.port, settings.host).catch((error: unknown) => {
    throw cannotListen(settings, error);
  });
  teardown.add(() => closeServer(server));

  const authorize = createSocketAuthorizer({ db, settings });
  const gateway = createGateway({ server, bus, authorize, log });
  teardown.add(gateway.close);

  // Last to start and first to stop, so that no clock runs while players cannot reach their table.
  const leaseDb = connect(databaseUrl, { max: 1, applicationName: 'shuffleup leases' });
  teardown.add(() => leaseDb.close());
  // A pool of their own, so that no commit waits behind a crowd of pages.
  const playDb = connect(databaseUrl, { max: settings.poolSize });
  teardown.add(() => playDb.close());
  const workers: Workers = startWorkers({
    db: playDb,
    leaseDb,
    bus,
    sealer,
    log,
    pace: settings.pace,
  });
  teardown.add(workers.stop);
  if (parts.demo) teardown.add(await keepDemo(db, bus, log));

  return { port, adminPath: await firstAdminLink(db.sql) };
}

async function closeServer(server: Server): Promise<void> {
  const grace = setTimeout(() => server.closeAllConnections(), REQUEST_GRACE_MS);
  await once(server.close(), 'close');
  clearTimeout(grace);
}
