import { randomBytes } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { pathToFileURL } from 'node:url';
import type { ServerBuild } from '@remix-run/node';
import compression from 'compression';
import sirv from 'sirv';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import { readClub } from '../db/settings/club';
import { packagePath } from '../runtime/package-root';
import { STORAGE_FAULTS } from '../runtime/storage-fault';
import { OPERATIONS } from './api';
import { watchAccounts } from './auth/watch-accounts';
import { isForApi, serveApi } from './http/api/serve';
import type { RequestContext, Services } from './http/context';
import { withSafeRepeats } from './http/forms/repeats.server';
import { dropUntrustedForwarding, requestedHost } from './http/forwarded';
import { createAttempts } from './http/limits/attempts';
import { limitBody } from './http/limits/body-limit';
import { limitRequests } from './http/limits/request-limit';
import { createSharedAttempts } from './http/limits/shared-attempts';
import { createLoadContext } from './http/load-context';
import { isFromThisRoom } from './http/origin';
import { createPictureCache } from './http/picture-cache';
import { createRouteHandlers } from './http/route-handlers';
import { dropPageHeaders, securityHeaders } from './http/security-headers';
import { createSharedRead } from './http/shared-read';
import { noteTraces } from './integrity/traces.server';

/** Longer than the minute for which proxies keep a connection, so that they close it first. */
const KEEP_ALIVE_MS = 65_000;

/** A download that nobody reads would otherwise stay in memory for good. */
const STALLED_MS = 120_000;

const YEAR_SECONDS = 365 * 24 * 3600;
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** The room's pages and API. The caller attaches the socket gateway, listens and closes. */
export async function createHttpServer(services: Services): Promise<Server> {
  const entry = pathToFileURL(packagePath('build/web/server/index.js'));
  const build = (await import(entry.href)) as ServerBuild;
  const { cluster, backend } = services.settings;
  const attempts =
    cluster && backend.kind === 'supabase'
      ? createSharedAttempts(services.db.sql, backend.sealingSecret)
      : createAttempts();
  const shared = {
    ...services,
    attempts,
    sharedRead: createSharedRead(),
    pictures: createPictureCache(),
  };
  const contextOf = (request: Request, response: Response): RequestContext =>
    (response.locals.context ??= createLoadContext(
      shared,
      request,
      nonceOf(response),
    )) as RequestContext;

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', services.settings.trustedProxies);
  app.use(
    prepare(services),
    securityHeaders(nonceOf),
    compression(),
    serveApi(OPERATIONS, contextOf),
  );
  app.use(
    '/assets',
    sirv(packagePath('build/web/client/assets'), {
      immutable: true,
      maxAge: YEAR_SECONDS,
      brotli: true,
      gzip: true,
      setHeaders: dropPageHeaders,
    }),
  );
  app.use(
    '/icons',
    express.static(packagePath('build/web/client/icons'), { index: false, maxAge: '1h' }),
  );
  app.use(
    limitMethods,
    limitBody,
    limitRequests(contextOf),
    noteTraces(contextOf),
    checkOrigin(services),
    (_request, response, next) => {
      // With `no-cache`, Back would show a stored page to whoever comes after its member.
      response.set('Cache-Control', 'private, no-store');
      next();
    },
  );
  const pages = createRouteHandlers({
    build: withSafeRepeats(build),
    mode: 'production',
    getLoadContext: (request, response) => ({ ...contextOf(request, response) }),
  });
  // It hands its errors to `next`.
  app.use((request, response, next) => void pages(request, response, next));
  app.use(lastResort(services));

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app).setTimeout(STALLED_MS);
  return server.once('listening', () => server.once('close', watchAccounts(services)));
}

function nonceOf(response: Response): string {
  return (response.locals.nonce ??= randomBytes(16).toString('base64')) as string;
}

function prepare({ settings }: Services): RequestHandler {
  return (request, response, next) => {
    dropUntrustedForwarding(request, settings.trustedProxies);
    if (isForApi(request)) return next();
    const refuse = (reason: string): void => void response.status(400).type('text').send(reason);
    const address = `http://${requestedHost(request)}${request.originalUrl}`;
    if (!URL.canParse(address)) return refuse('The Host header is not a host name.');
    // Remix's older way into a loader, which no page uses and which logs an error each time.
    if (new URL(address).searchParams.has('_data')) return refuse('The room takes no _data query.');
    next();
  };
}

/** Remix cannot so much as describe a request with some other methods, such as TRACE. */
const limitMethods: RequestHandler = (request, response, next) => {
  if (METHODS.includes(request.method)) return next();
  response.status(405).set('Allow', METHODS.join(', ')).type('text');
  response.send(`The room does not answer ${request.method}.`);
};

function checkOrigin({ db, settings }: Services): RequestHandler {
  return (request, response, next) => {
    if (request.method === 'GET' || request.method === 'HEAD') return next();
    readClub(db.sql).then((club) => {
      if (isFromThisRoom(request, settings, club)) {
        // Remix would compare it with the Host header, which a proxy may have rewritten.
        const { origin } = request.headers;
        if (origin) request.headers['x-forwarded-host'] = new URL(origin).host;
        return next();
      }
      response
        .status(403)
        .type('text')
        .send(
          'This form was sent from another site, so nothing was done. If the room is behind ' +
            'a proxy, its owner should set SHUFFLEUP_URL to the address that players use.',
        );
    }, next);
  };
}

function lastResort({ log, storage }: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof URIError) {
      response.status(400).type('text').send('That address is not well formed.');
      return;
    }
    log.error({ err: error }, 'A request failed');
    const { fault } = storage();
    const why = fault ? STORAGE_FAULTS[fault].problem : 'Try again in a moment.';
    response.status(500).type('text').send(`The room could not answer. ${why}`);
  };
}
