import { isPausedByError } from '../../engine/tournament/clock/pause';
import { isStuck } from '../../engine/tournament/views/snapshots';
import { SECOND_MS } from '../../engine/units';
import { healthOf, type Health } from '../../runtime/health';
import type { Hosts } from '../host/hosts';
import type { Runner } from '../scheduler/runner';

const JOB_STALLED_MS = 30 * SECOND_MS;
const COMMIT_STALLED_MS = 5 * SECOND_MS;

export function checkHealth(runners: readonly Runner[], hosts: Hosts): Health {
  const problems = runners
    .filter((runner) => runner.msSinceSuccess > JOB_STALLED_MS)
    .map(({ name }) => `The job ${name} has stalled.`);
  for (const id of hosts.unloadable) problems.push(`Tournament ${id} cannot be loaded.`);
  for (const { lease, t, commitAgeMs } of hosts.all()) {
    const name = `Tournament ${lease.tournamentId}`;
    if (commitAgeMs > COMMIT_STALLED_MS) problems.push(`${name} is waiting for the database.`);
    if (isPausedByError(t)) problems.push(`${name} was paused by an error.`);
    for (const table of t.tables.open.values()) {
      if (isStuck(t, table)) problems.push(`${name} has stalled at table ${table.number}.`);
    }
  }
  return healthOf(problems);
}
