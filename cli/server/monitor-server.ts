import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Logger } from '../../runtime/log';

const REQUEST_GRACE_MS = 2000;

export interface Answer {
  status: number;
  type: string;
  body: string;
}

/** A server for monitors, with a few fixed paths and nothing of the room's. */
export function createMonitorServer(
  paths: Record<string, () => Promise<Answer>>,
  log: Logger,
): Server {
  const plain = (status: number, body: string): Answer => ({ status, type: 'text/plain', body });

  async function answer(method: string | undefined, url = ''): Promise<Answer> {
    const [path = ''] = url.split('?');
    const read = Object.hasOwn(paths, path) ? paths[path] : undefined;
    if (!read) return plain(404, `This port serves only ${Object.keys(paths).join(' and ')}.\n`);
    if (method !== 'GET' && method !== 'HEAD') return plain(405, 'This port answers only GET.\n');
    return read().catch((err: unknown) => {
      log.error({ err, path }, 'A monitor could not be answered');
      return plain(500, 'That failed. The log has the cause.\n');
    });
  }

  return createServer((request, response) => {
    void answer(request.method, request.url).then(({ status, type, body }) => {
      const headers = { 'Content-Type': type, 'Cache-Control': 'no-store', Allow: 'GET, HEAD' };
      response.writeHead(status, headers).end(body);
    });
  });
}

export async function closeServer(server: Server): Promise<void> {
  const grace = setTimeout(() => server.closeAllConnections(), REQUEST_GRACE_MS);
  await once(server.close(), 'close');
  clearTimeout(grace);
}
