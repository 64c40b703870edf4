import type { Server } from 'node:http';
import { withDatabaseHealth } from '../../club/health';
import type { Database } from '../../db/pool';
import type { Health } from '../../runtime/health';
import { listen } from '../../runtime/listen';
import type { Logger } from '../../runtime/log';
import type { Metrics } from '../../runtime/metrics';
import { originOf } from '../../runtime/network';
import type { Settings } from '../../runtime/settings';
import type { Teardown } from '../../runtime/teardown';
import { messageOf, UserError } from '../../runtime/user-error';
import { closeServer, createMonitorServer, type Answer } from './monitor-server';

export async function answerHealth(db: Database, health: () => Health): Promise<Answer> {
  const answer = await withDatabaseHealth(db.sql, health);
  return { status: answer.ok ? 200 : 503, type: 'application/json', body: JSON.stringify(answer) };
}

/** On a port of their own, which nothing that faces the public need forward. */
export async function serveMetrics(
  { port, host }: NonNullable<Settings['metrics']>,
  { log, teardown }: { log: Logger; teardown: Teardown },
): Promise<{ metrics: Metrics; metricsUrl: string }> {
  const prometheus = (await import('../../runtime/prometheus')).createPrometheus();
  const scrape = async (): Promise<Answer> => {
    return { status: 200, type: prometheus.contentType, body: await prometheus.scrape() };
  };
  const server = createMonitorServer({ '/metrics': scrape }, log);
  const bound = await listen(server, port, host).catch((error: unknown) => {
    throw new UserError(
      `Cannot serve metrics on ${host}, port ${port}: ${messageOf(error)}. ` +
        'Check SHUFFLEUP_METRICS_PORT and SHUFFLEUP_METRICS_HOST.',
    );
  });
  teardown.add(() => closeServer(server));
  return { metrics: prometheus, metricsUrl: `${originOf(host, bound)}/metrics` };
}

/** Not by path: some hold a one-time link, and any may be made up. */
export function timeRequests(server: Server, metrics: Metrics): void {
  const time = metrics.histogram('http_seconds', 'How long a page or API request takes.', 'status');
  server.prependListener('request', (_request, response) => {
    const startedAt = performance.now();
    response.once('finish', () => {
      time(performance.now() - startedAt, `${Math.floor(response.statusCode / 100)}xx`);
    });
  });
}
