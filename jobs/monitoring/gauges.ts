import type { Tournament } from '../../engine/tournament/tournament';
import { SECOND_MS } from '../../engine/units';
import type { Metrics } from '../../runtime/metrics';
import type { Hosts } from '../host/hosts';
import type { Runner } from '../scheduler/runner';

/** What is read from the workers at each scrape, and so costs play nothing. */
export function addGauges(
  metrics: Metrics,
  hosts: Hosts,
  jobs: readonly { runner: Runner; seconds: number }[],
): void {
  const sum = (count: (t: Tournament) => number) => (): number =>
    hosts.all().reduce((total, { t }) => total + count(t), 0);
  const lags = (): Record<string, number> =>
    Object.fromEntries(
      jobs.map(({ runner, seconds }) => [
        runner.name,
        Math.max(0, runner.msSinceSuccess / SECOND_MS - seconds),
      ]),
    );
  const oldestCommit = (): number =>
    hosts.all().reduce((oldest, host) => Math.max(oldest, host.commitAgeMs), 0) / SECOND_MS;

  metrics.gauge(
    'job_lag_seconds',
    'How far a job is overdue for a run that succeeds.',
    lags,
    'job_name',
  );
  metrics.gauge('commit_age_seconds', 'The age of the oldest commit in flight.', oldestCommit);
  metrics.gauge(
    'tournaments',
    'Tournaments that this process hosts.',
    sum(() => 1),
  );
  metrics.gauge(
    'tournaments_paused',
    'Those of them that are paused.',
    sum((t) => (t.progress.pause ? 1 : 0)),
  );
  metrics.gauge(
    'tables',
    'Tables in its tournaments.',
    sum((t) => t.tables.open.size),
  );
  metrics.gauge(
    'players_connected',
    'Players who are watching their seat in them.',
    sum((t) => t.connected.size),
  );
}
