import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { App } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { listen, LOOPBACK } from '../../runtime/listen';
import type { MailSettings } from '../../runtime/messages/mail-settings';
import { MIN_PASSWORD_LENGTH } from '../accounts';
import { HISTORY_TABLE_SQL } from '../migrate';
import { openAuthMail, type AuthMail } from './auth-mail';
import type { DataFolder } from './data-folder';
import { createRequestQueue } from './request-queue';

export interface AuthOptions {
  databaseUrl: string;
  secrets: Pick<DataFolder['secrets'], 'jwtSecret' | 'publishableKey' | 'secretKey'>;
  /** 0 for any free port. */
  port: number;
  /** How long one request may take. */
  turnMs?: number;
  /** Without it, Auth's emails go nowhere. */
  mail?: MailSettings;
}

export interface LocalAuth {
  url: string;
  stop(): Promise<void>;
}

/** A Supabase project has these before any migration runs. Lite would make them too late. */
const API_ROLES_SQL = `
  do $$ begin
    if to_regrole('anon') is null then
      create role anon nologin noinherit;
      create role authenticated nologin noinherit;
      create role service_role nologin noinherit bypassrls;
    end if;
  end $$;`;

const SERVED_PATHS = /^\/(auth|rest)\/v1\//;

/** Under `AUTH_DEADLINE_MS`, so that a caller who waits behind a hung request is still answered. */
const TURN_MS = 8000;
/** At a tenth of a second for each password, callers further back would give up first. */
const MAX_WAITING = 200;

interface Lite {
  app: App;
  driver: ReturnType<typeof createPostgresConnection>['driver'];
  /** One of its sessions began read-only, and stays so whatever the database is set to later. */
  isReadOnly: () => boolean;
}

/** Gives the database what a new Supabase project has, and serves Auth and the Data API on it. */
export async function startLocalAuth(options: AuthOptions): Promise<LocalAuth> {
  const { turnMs = TURN_MS } = options;
  const email = await openAuthMail(options.mail);
  let lite = openLite(options, email);
  await lite.driver.unsafe(API_ROLES_SQL + HISTORY_TABLE_SQL);
  await lite.app.ensureSystemSchema();

  function reopen(): void {
    void lite.driver.end({ timeout: 0 });
    lite = openLite(options, email);
  }

  // One request at a time: Lite keeps a sign-up's open transaction where other requests find it.
  // For the same reason, a Lite that has hung cannot be used again.
  const enqueue = createRequestQueue({
    async answer(request) {
      if (lite.isReadOnly()) reopen();
      return lite.app.fetch(request);
    },
    abandon: reopen,
    turnMs,
    maxWaiting: MAX_WAITING,
  });
  const answer = getRequestListener(
    (request) =>
      SERVED_PATHS.test(new URL(request.url).pathname)
        ? enqueue(request)
        : new Response(null, { status: 404 }),
    { overrideGlobalObjects: false },
  );
  const server = createServer((request, response) => void answer(request, response));

  return {
    url: `http://${LOOPBACK}:${await listen(server, options.port)}`,
    async stop() {
      server.close();
      server.closeAllConnections();
      email.close();
      await lite.driver.end({ timeout: 1 });
    },
  };
}

function openLite({ databaseUrl, secrets, mail }: AuthOptions, email: AuthMail): Lite {
  // Postgres may never hear that a silent connection was closed, and would keep its locks.
  const limits = { statement_timeout: TURN_MS, idle_in_transaction_session_timeout: 2 * TURN_MS };
  let readOnly = false;
  function onparameter(name: string, value: unknown): void {
    if (name === 'default_transaction_read_only' && value === 'on') readOnly = true;
  }
  const connection = createPostgresConnection({
    url: databaseUrl,
    postgresOptions: { max: 3, onnotice: () => undefined, onparameter, connection: limits },
  });
  const app = new App({
    connection,
    auth: {
      enabled: true,
      jwt_secret: secrets.jwtSecret,
      publishable_key: secrets.publishableKey,
      secret_key: secrets.secretKey,
      minimum_password_length: MIN_PASSWORD_LENGTH,
      // A link's token is only a hash of the address and this code, so the code must be long.
      email: { enable_confirmations: false, otp_length: 10 },
      ...(mail && { site_url: mail.origin }),
    },
    // An emailed link leads to the room, which passes it on to Auth.
    ...(mail && { api: { external_url: mail.origin } }),
    options: {
      server: { admin: false, disableStudio: true },
      drivers: { email },
    },
  });
  return { app, driver: connection.driver, isReadOnly: () => readOnly };
}
