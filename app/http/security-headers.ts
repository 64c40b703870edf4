import type { Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { requestedHost } from './forwarded';

const HOST_PATTERN = /^[\w.-]+(:\d+)?$/;

/** Browsers ignore these over plain HTTP, and complain in the console. */
const TLS_ONLY = ['strictTransportSecurity', 'crossOriginOpenerPolicy', 'originAgentCluster'];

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

/** Safari before 15.4 does not count a page's own socket as `'self'`. */
function ownSocket(request: Request): string {
  const host = requestedHost(request);
  return HOST_PATTERN.test(host) ? `ws://${host} wss://${host}` : '';
}
