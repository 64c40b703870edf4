import type { Metrics } from '../../runtime/metrics';

/** What the hosts and jobs record as they work. */
export interface Meters {
  action: (outcome: 'accepted' | 'refused' | 'unanswered', ms: number) => void;
  commit: (ms: number) => void;
  hostStopped: (reason: string) => void;
  jobRan: (ms: number, job: string) => void;
  jobFailed: (job: string) => void;
  delivered: (status: string) => void;
}

export function createMeters(metrics: Metrics): Meters {
  const countAction = metrics.counter('actions_total', 'Actions sent by players.', 'outcome');
  const timeAction = metrics.histogram(
    'action_seconds',
    'From an action reaching its host until it is stored and answered.',
  );
  return {
    action(outcome, ms) {
      countAction(outcome);
      timeAction(ms);
    },
    commit: metrics.histogram('commit_seconds', 'How long the hosts wait for a commit.'),
    hostStopped: metrics.counter('host_stops_total', 'Tournaments dropped from memory.', 'reason'),
    jobRan: metrics.histogram('job_seconds', 'How long a run of a job takes.', 'job_name'),
    jobFailed: metrics.counter('job_failures_total', 'Runs of a job that failed.', 'job_name'),
    delivered: metrics.counter('deliveries_total', 'Turns of messages in the outbox.', 'status'),
  };
}
