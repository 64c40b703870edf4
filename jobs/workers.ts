import cron from 'node-cron';
import type { Database } from '../db/pool';
import { shuffledDeck } from '../engine/cards/deck';
import { paceAt } from '../engine/tournament/pace';
import { WAKE, type JobName } from '../live/subjects';
import { secureRandom } from '../runtime/random';
import { advanceBlinds } from './advance-blinds';
import { balanceTables } from './balance-tables';
import { computePayouts } from './compute-payouts';
import { consolidateFinalTable } from './consolidate-final-table';
import { checkHealth, type Health } from './health';
import { Hosts } from './host/hosts';
import type { Room } from './room';
import { Runner } from './runner';
import { scheduleRecurring } from './schedule-recurring';
import { startTournaments } from './start-tournaments';

export interface WorkerOptions extends Omit<Room, 'dealer'> {
  /** A connection of its own, for renewing leases. */
  leaseDb: Database;
  /** Scales the dealer's pauses and the bots' thinking time. */
  pace: number;
}

export interface Workers {
  health: () => Health;
  /** Finishes the jobs in hand, and hands every tournament over to whoever hosts next. */
  stop: () => Promise<void>;
}

type Task = [name: JobName | 'renew-leases', everySeconds: number, run: () => Promise<void> | void];

export function startWorkers({ leaseDb, pace, ...parts }: WorkerOptions): Workers {
  const random = secureRandom();
  const dealer = { random, deck: () => shuffledDeck(random), pace: paceAt(pace) };
  const room: Room = { ...parts, dealer };
  const hosts = new Hosts(room, leaseDb);

  const tasks: Task[] = [
    ['start-tournaments', 1, () => startTournaments(room, hosts)],
    ['advance-blinds', 1, () => advanceBlinds(hosts)],
    ['balance-tables', 1, () => balanceTables(room, hosts)],
    ['consolidate-final-table', 1, () => consolidateFinalTable(hosts)],
    ['compute-payouts', 2, () => computePayouts(room, hosts)],
    ['schedule-recurring', 15, () => scheduleRecurring(room.db, room.bus)],
    ['renew-leases', 2, () => hosts.renewLeases()],
  ];
  const scheduled = tasks.map(([name, seconds, job]) => {
    const runner = new Runner(name, job, room.log);
    const tick = (): void => void runner.run();
    // A missed tick needs no warning: the next one does all that is due.
    const timer = cron.schedule(`*/${seconds} * * * * *`, tick, { suppressMissedWarning: true });
    tick();
    return { runner, timer };
  });
  const runners = scheduled.map(({ runner }) => runner);
  const stopWaking = room.bus.subscribe(WAKE, ({ job }) => {
    void runners.find(({ name }) => name === job)?.run();
  });

  return {
    health: () => checkHealth(runners, hosts),
    async stop() {
      stopWaking();
      for (const { timer } of scheduled) await timer.destroy();
      await Promise.all(runners.map((runner) => runner.stop()));
      await hosts.handOver().catch((err: unknown) => {
        room.log.warn({ err }, 'Could not release the leases, which will run out by themselves');
      });
    },
  };
}
