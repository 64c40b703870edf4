import { randomUUID } from 'node:crypto';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { App } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { listen } from '../../runtime/listen';
import { beyondLite } from './beyond-lite';
import { startStandInGitHub, type StandInGitHub } from './stand-in-github';

const KEYS = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };

export interface MailingAuth {
  url: string;
  /** The link in each email that was sent, oldest first. */
  linksTo(address: string): string[];
  /** The code in the latest email. */
  codeTo(address: string): string;
  /** Presses a button of the dashboard's, and gives the link that is emailed. It leads to `siteUrl`. */
  dashboard(button: 'invite' | 'recovery', address: string, siteUrl: string): Promise<string>;
  github: StandInGitHub;
  requests: { path: string; headers: IncomingHttpHeaders }[];
  stop(): Promise<void>;
}

/** Lite, set up as a hosted project is: it confirms addresses, and its email goes to the test. */
export async function startMailingAuth(databaseUrl: string): Promise<MailingAuth> {
  const mail: { to: string; text: string }[] = [];
  const requests: MailingAuth['requests'] = [];
  const github = await startStandInGitHub();
  const whole = beyondLite((request) => app.fetch(request), databaseUrl, KEYS.secretKey);
  const answer = getRequestListener(whole.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    requests.push({ path: request.url, headers: request.headers });
    void answer(request, response);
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
      external: { github: { enabled: true, client_id: 'room', secret: 'test', url: github.url } },
    },
    options: {
      server: { admin: false, disableStudio: true },
      drivers: { email: { send: async (message) => void mail.push(message) } },
    },
  });
  await app.ensureSystemSchema();

  const linksTo = (address: string) =>
    mail.filter(({ to }) => to === address).map(({ text }) => /http\S+/.exec(text)[0]);

  return {
    url,
    requests,
    github,
    linksTo,
    codeTo: (address) => /\b\d{6}\b/.exec(mail.findLast(({ to }) => to === address).text)[0],
    async dashboard(button, email, siteUrl) {
      if (button === 'invite') whole.invited.add(email);
      const path = `${button === 'invite' ? 'otp' : 'recover'}?redirect_to=${siteUrl}/`;
      const headers = { apikey: KEYS.secretKey, 'content-type': 'application/json' };
      const body = JSON.stringify({ email });
      await fetch(`${url}/auth/v1/${path}`, { method: 'POST', headers, body });
      return linksTo(email).at(-1).replace('type=magiclink', 'type=invite');
    },
    async stop() {
      github.stop();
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
