import type { Database } from '../db/pool';
import { randomDecks } from '../engine/cards/deck';
import { paceAt } from '../engine/tournament/hands/pace';
import { Reach } from '../live/reach';
import { WAKE, type JobName } from '../live/subjects';
import type { Health } from '../runtime/health';
import type { Metrics } from '../runtime/metrics';
import { secureRandom } from '../runtime/random';
import { admitWaiting } from './admit-waiting';
import { advanceBlinds } from './advance-blinds';
import { balanceTables } from './balance-tables';
import { clearLeftovers } from './clear-leftovers';
import { computePayouts } from './compute-payouts';
import { consolidateFinalTable } from './consolidate-final-table';
import { countHands } from './count-hands';
import { watchBusyShare } from './scheduler/busy-share';
import { every } from './scheduler/every';
import { forgetExpired } from './forget-expired';
import { addGauges } from './monitoring/gauges';
import { checkHealth } from './monitoring/health';
import { Hosts } from './host/hosts';
import type { SendingParts } from './messages/transport';
import { createMeters } from './monitoring/meters';
import { planMessages } from './plan-messages';
import { revealShuffles } from './reveal-shuffles';
import type { Room } from './room';
import { Runner } from './scheduler/runner';
import { scheduleRecurring } from './schedule-recurring';
import { MessageSender } from './send-messages';
import { Sharing, type Membership } from './sharing';
import { startTournaments } from './start-tournaments';
import { tallyHands } from './tally-hands';

export interface WorkerOptions extends Omit<Room, 'dealer' | 'meters' | 'reach'> {
  /** A connection of its own, for renewing leases. */
  leaseDb: Database;
  /** Scales the dealer's pauses and the bots' thinking time. */
  pace: number;
  metrics?: Metrics;
  /** Set when this is one of several workers, with the players in other processes. */
  membership?: Membership;
  /** Without it, messages are written and not sent. Its pool is not the one that commits play. */
  outbox?: Pick<SendingParts, 'db' | 'settings'>;
}

export interface Workers {
  health: () => Health;
  /** Finishes the jobs in hand, and hands every tournament over to whoever hosts next. */
  stop: () => Promise<void>;
}

type Chore =
  | 'tally-hands'
  | 'forget-expired'
  | 'renew-leases'
  | 'clear-leftovers'
  | 'adopt-tournaments'
  | 'report-worker'
  | 'share-tournaments';
type Task = [name: JobName | Chore, everySeconds: number, run: () => Promise<void> | void];

export function startWorkers({
  leaseDb,
  pace,
  metrics,
  membership,
  outbox,
  ...parts
}: WorkerOptions): Workers {
  const random = secureRandom();
  const dealer = { random, deck: randomDecks(random), pace: paceAt(pace) };
  const reach = membership && new Reach(parts.bus);
  const room: Room = { ...parts, dealer, reach, meters: metrics && createMeters(metrics) };
  const hosts = new Hosts(room, leaseDb);
  const sharing = reach && new Sharing({ ...room, reach }, hosts, leaseDb, membership);
  const health = (): Health => checkHealth(runners, hosts);

  const busyShare = watchBusyShare();

  const tasks: Task[] = [
    ['start-tournaments', 1, () => (sharing ? sharing.start() : startTournaments(room, hosts))],
    ['advance-blinds', 1, () => advanceBlinds(hosts)],
    ['balance-tables', 1, () => balanceTables(room, hosts)],
    ['consolidate-final-table', 1, () => consolidateFinalTable(hosts)],
    ['compute-payouts', 2, () => computePayouts(room, hosts)],
    ['schedule-recurring', 15, () => scheduleRecurring(room)],
    ['reveal-shuffles', 2, () => revealShuffles(room)],
    ['tally-hands', 10, () => tallyHands(room)],
    ['forget-expired', 15, () => forgetExpired(room)],
    ['admit-waiting', 5, () => admitWaiting(room)],
    ['count-hands', 2, () => countHands(room, busyShare())],
    ['renew-leases', 2, () => hosts.renewLeases()],
    ['clear-leftovers', 2, () => clearLeftovers(leaseDb.sql, room.log)],
  ];
  const sender = outbox && new MessageSender({ ...room, ...outbox });
  if (sender) {
    tasks.push(
      ['plan-messages', 15, () => planMessages({ ...room, ...outbox })],
      ['send-messages', 2, () => sender.run()],
    );
  }
  if (sharing) {
    tasks.push(
      ['report-worker', 1, () => sharing.report(health().problems)],
      ['share-tournaments', 1, () => sharing.share()],
    );
  } else tasks.push(['adopt-tournaments', 1, () => hosts.adoptOrphans()]);
  const scheduled = tasks.map(([name, seconds, job]) => {
    const runner = new Runner(name, job, room.log, room.meters);
    const tick = (): void => void runner.run();
    tick();
    return { runner, seconds, stopTicking: every(seconds, tick) };
  });
  const runners: Runner[] = scheduled.map(({ runner }) => runner);
  if (metrics) addGauges(metrics, hosts, scheduled);
  const stopWaking = room.bus.subscribe(WAKE, ({ job }) => {
    void runners.find(({ name }) => name === job)?.run();
  });

  return {
    health,
    async stop() {
      stopWaking();
      for (const { stopTicking } of scheduled) stopTicking();
      await Promise.all(runners.map((runner) => runner.stop()));
      await (sharing ? sharing.retire() : hosts.handOver()).catch((err: unknown) => {
        room.log.warn({ err }, 'Could not release the leases, which will run out by themselves');
      });
      reach?.close();
      await sender?.stop();
    },
  };
}
