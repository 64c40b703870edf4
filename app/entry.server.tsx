import { PassThrough } from 'node:stream';
import {
  createReadableStreamFromReadable,
  type AppLoadContext,
  type EntryContext,
  type LoaderFunctionArgs,
} from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { NonceContext } from './shell/nonce';

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remixContext: EntryContext,
  { nonce }: AppLoadContext,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const page = renderToPipeableStream(
      <NonceContext.Provider value={nonce}>
        <RemixServer context={remixContext} url={request.url} nonce={nonce} />
      </NonceContext.Provider>,
      {
        nonce,
        onAllReady() {
          headers.set('Content-Type', 'text/html; charset=utf-8');
          const body = createReadableStreamFromReadable(page.pipe(new PassThrough()));
          resolve(new Response(body, { status, headers }));
        },
        onShellError: reject,
      },
    );
  });
}

/** No loader streams. An answer of known length leaves in one write, and a short one is not zipped. */
export async function handleDataRequest(response: Response): Promise<Response> {
  if (!response.body) return response;
  const body = await response.arrayBuffer();
  response.headers.set('Content-Length', String(body.byteLength));
  return new Response(body, response);
}

export function handleError(error: unknown, { request, context }: LoaderFunctionArgs): void {
  // A closed tab or a mistyped address is no fault of the room's.
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  // The rest of the address may be a one-time token.
  const section = new URL(request.url).pathname.split('/')[1];
  context.log.error({ err: error, method: request.method, section }, 'A page failed');
}
