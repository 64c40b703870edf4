import { randomUUID } from 'node:crypto';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { App } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { listen } from '../../runtime/listen';

const KEYS = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };

export interface MailingAuth {
  url: string;
  /** The link in each email that was sent, oldest first. */
  linksTo(address: string): string[];
  requests: { path: string; headers: IncomingHttpHeaders }[];
  stop(): Promise<void>;
}

/** Lite, set up as a hosted project is: it confirms addresses, and its email goes to the test. */
export async function startMailingAuth(databaseUrl: string): Promise<MailingAuth> {
  const mail: { to: string; text: string }[] = [];
  const requests: MailingAuth['requests'] = [];
  const answer = getRequestListener((request) => app.fetch(request), {
    overrideGlobalObjects: false,
  });
  const server = createServer((request, response) => {
    requests.push({ path: request.url, headers: request.headers });
    // Lite has no admin API, of which the doctor asks one thing.
    const { url, headers } = request;
    if (url.startsWith('/auth/v1/admin/users?') && headers.apikey === KEYS.secretKey) {
      response.end('{ "users": [] }');
    } else void answer(request, response);
  });
  const url = `http://127.0.0.1:${await listen(server, 0)}`;

  const postgresOptions = { max: 3, onnotice: () => undefined };
  const connection = createPostgresConnection({ url: databaseUrl, postgresOptions });
  const app = new App({
    connection,
    api: { external_url: url },
    auth: {
      enabled: true,
      site_url: url,
      additional_redirect_urls: ['http://127.0.0.1:*/**'],
      jwt_secret: randomUUID(),
      publishable_key: KEYS.publishableKey,
      secret_key: KEYS.secretKey,
      email: { enable_confirmations: true, max_frequency: '0s' },
    },
    options: {
      server: { admin: false, disableStudio: true },
      drivers: { email: { send: async (message) => void mail.push(message) } },
    },
  });
  await app.ensureSystemSchema();

  return {
    url,
    requests,
    linksTo: (address) =>
      mail.filter(({ to }) => to === address).map(({ text }) => /http\S+/.exec(text)[0]),
    async stop() {
      server.close();
      server.closeAllConnections();
      await connection.driver.end({ timeout: 1 });
    },
  };
}

/** The settings that make a room use a project. */
export function projectSettings(databaseUrl: string, auth: { url: string }) {
  return {
    DATABASE_URL: databaseUrl,
    SUPABASE_URL: auth.url,
    SUPABASE_PUBLISHABLE_KEY: KEYS.publishableKey,
    SUPABASE_SECRET_KEY: KEYS.secretKey,
    SHUFFLEUP_SECRET: 's'.repeat(32),
  };
}
