import type { ServerResponse } from 'node:http';
import type { Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { requestedHost } from './forwarded';

const HOST_PATTERN = /^[\w.-]+(:\d+)?$/;

/** Browsers ignore these over plain HTTP, and complain in the console. */
const TLS_ONLY = ['strictTransportSecurity', 'crossOriginOpenerPolicy', 'originAgentCluster'];

/** These govern a document, or a worker. A browser ignores them on the files that those load. */
const PAGE_ONLY = [
  'Content-Security-Policy',
  'Cross-Origin-Opener-Policy',
  'Origin-Agent-Cluster',
  'X-DNS-Prefetch-Control',
  'X-Download-Options',
  'X-Frame-Options',
  'X-Permitted-Cross-Domain-Policies',
  'X-XSS-Protection',
];

export function securityHeaders(nonceOf: (response: Response) => string): RequestHandler {
  const options = {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'", (_: unknown, res: unknown) => `'nonce-${nonceOf(res as Response)}'`],
        styleSrc: ["'self'"],
        // Seats, bars and charts are placed by `style` attributes, which can load or run nothing.
        styleSrcAttr: ["'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        fontSrc: ["'self'"],
        mediaSrc: ["'self'"],
        connectSrc: ["'self'", (req: unknown) => ownSocket(req as Request)],
        workerSrc: ["'self'"],
        manifestSrc: ["'self'"],
        formAction: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'self'"],
      },
    },
    // With `no-referrer`, browsers would post the room's own forms with `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    // Chat apps show the preview picture from their own pages.
    crossOriginResourcePolicy: false,
  } as const;

  const overTls = helmet({ ...options, strictTransportSecurity: { includeSubDomains: false } });
  const plain = helmet({
    ...options,
    ...Object.fromEntries(TLS_ONLY.map((header) => [header, false])),
  });
  return (request, response, next) => (request.secure ? overTls : plain)(request, response, next);
}

/** For a file of the build. It saves 600 bytes a file, and HTTP/1.1 does not compress headers. */
export function dropPageHeaders(response: ServerResponse, path: string): void {
  if (!/\.(js|css)$/.test(path) || path.includes('worker')) return;
  for (const header of PAGE_ONLY) response.removeHeader(header);
}

/** Safari before 15.4 does not count a page's own socket as `'self'`. */
function ownSocket(request: Request): string {
  const host = requestedHost(request);
  return HOST_PATTERN.test(host) ? `ws://${host} wss://${host}` : '';
}
