import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { App } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { listen, LOOPBACK } from '../../runtime/listen';
import { MIN_PASSWORD_LENGTH } from '../accounts';
import { HISTORY_TABLE_SQL } from '../migrate';
import type { DataFolder } from './data-folder';

export interface AuthOptions {
  databaseUrl: string;
  secrets: Pick<DataFolder['secrets'], 'jwtSecret' | 'publishableKey' | 'secretKey'>;
  /** 0 for any free port. */
  port: number;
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

/** Gives the database what a new Supabase project has, and serves Auth and the Data API on it. */
export async function startLocalAuth(options: AuthOptions): Promise<LocalAuth> {
  const { databaseUrl, secrets } = options;
  const connection = createPostgresConnection({
    url: databaseUrl,
    postgresOptions: { max: 3, onnotice: () => undefined },
  });
  const app = new App({
    connection,
    auth: {
      enabled: true,
      jwt_secret: secrets.jwtSecret,
      publishable_key: secrets.publishableKey,
      secret_key: secrets.secretKey,
      minimum_password_length: MIN_PASSWORD_LENGTH,
      email: { enable_confirmations: false },
    },
    options: {
      server: { admin: false, disableStudio: true },
      // Lite's own driver prints addresses and reset codes.
      drivers: { email: { send: () => Promise.resolve() } },
    },
  });
  await connection.driver.unsafe(API_ROLES_SQL + HISTORY_TABLE_SQL);
  await app.ensureSystemSchema();

  // One request at a time: Lite keeps a sign-up's open transaction where other requests find it.
  let lastRequest: Promise<unknown> = Promise.resolve();
  const answer = getRequestListener(
    (request) => {
      if (!SERVED_PATHS.test(new URL(request.url).pathname)) {
        return new Response(null, { status: 404 });
      }
      const response = lastRequest.then(() => app.fetch(request));
      lastRequest = response.catch(() => undefined);
      return response;
    },
    { overrideGlobalObjects: false },
  );
  const server = createServer((request, response) => void answer(request, response));

  return {
    url: `http://${LOOPBACK}:${await listen(server, options.port)}`,
    async stop() {
      server.close();
      server.closeAllConnections();
      await connection.driver.end({ timeout: 1 });
    },
  };
}
