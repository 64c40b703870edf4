import { setTimeout as delay } from 'node:timers/promises';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import { messageOf } from '../../runtime/user-error';
import type { EventRecord } from '../chaos/record';
import { inMidCommit } from '../chaos/traps';
import type { Outage } from '../chaos/verdict';
import { until } from '../until';
import { EVENTS_PER_WORKER, type Cluster } from './cluster';
import { addressOf, WORKERS, type Service, type WorkerName } from './network';
import { judge, type Cut, type Report } from './report';

const CUTS: Record<Cut['from'], Service[]> = {
  postgres: ['postgres'],
  nats: ['nats'],
  both: ['postgres', 'nats'],
};

/** With the takeover before it, long enough for the worker to give up all its connections. */
const LONG_HOLD_MS = 15 * SECOND_MS;

const SLOWLY = { everyMs: 200 };

/**
 * Each round cuts each way once. Odd rounds heal as soon as another worker deals, so that the old
 * dealer's last commit arrives late. Even rounds cut while it holds a lease's lock, and last longer.
 */
export async function cutInTurn(cluster: Cluster, rounds: number): Promise<Report> {
  const cuts: Cut[] = [];
  const outages = new Map(cluster.records.map((record) => [record, [] as Outage[]]));
  const stalls: string[] = [];
  try {
    for (const worker of WORKERS) await untilDealing(cluster, worker);
    for (let round = 1; round <= rounds; round++) {
      for (const from of Object.keys(CUTS) as Cut['from'][]) {
        const worker = must(WORKERS[cuts.length % WORKERS.length]);
        const cut = await cutOnce(cluster, { from, worker, long: round % 2 === 0 }, outages);
        cuts.push(cut);
        console.error(
          `Cut ${cuts.length}, ${worker} from ${from}: play went on after ${cut.resumed_seconds.toFixed(1)} s`,
        );
      }
    }
    await playToTheEnd(cluster);
  } catch (error) {
    console.error(error, ...cluster.rooms.map(({ log }) => log.slice(-12).join('\n')));
    stalls.push(messageOf(error));
  }
  return judge(cluster, { cuts, outages, stalls });
}

async function cutOnce(
  cluster: Cluster,
  plan: Pick<Cut, 'from' | 'worker' | 'long'>,
  outages: Map<EventRecord, Outage[]>,
): Promise<Cut> {
  const { network, backend, hearsay } = cluster;
  const { from, worker, long } = plan;
  const events = await cluster.eventsOf(worker);
  const epochs = events.map(({ tournamentId }) => hearsay.dealerOf(tournamentId).epoch);
  let cutAt = 0;
  async function cut(): Promise<void> {
    // The worst moment: the leases have all of their term ahead of them.
    const before = await cluster.leaseEndOf(worker);
    await until(
      'the leases are renewed',
      async () => (await cluster.leaseEndOf(worker)) !== before,
    );
    cutAt = performance.now();
    await network.cut(worker, CUTS[from]);
  }
  if (long) await inMidCommit(backend.db, 'finished hand', cut, addressOf(worker, 'postgres'));
  else await cut();

  const resumedAt = await Promise.all(
    events.map(async (record, index) => {
      const at = await until(
        `another worker deals ${record.tournamentId}`,
        () => {
          const { epoch, heardAt } = hearsay.dealerOf(record.tournamentId);
          return epoch > must(epochs[index]) && firstActionSentAfter(record, heardAt);
        },
        SLOWLY,
      );
      const { heardAt } = hearsay.dealerOf(record.tournamentId);
      outages.get(record)?.push({ from: cutAt, to: heardAt });
      return at;
    }),
  );
  const kept = await cluster.eventsOf(worker);
  if (kept.length > 0) throw new Error(`The worker ${worker} still deals, though it is cut off`);
  if (long) await delay(LONG_HOLD_MS);

  await network.heal(worker, CUTS[from]);
  const healedAt = performance.now();
  await untilDealing(cluster, worker);
  return {
    ...plan,
    resumed_seconds: (Math.max(...resumedAt) - cutAt) / SECOND_MS,
    healed_after_seconds: (healedAt - cutAt) / SECOND_MS,
    deals_again_seconds: (performance.now() - healedAt) / SECOND_MS,
  };
}

/** When it was acknowledged. One that is only sent again would not show that play goes on. */
function firstActionSentAfter({ actions }: EventRecord, moment: number): number | undefined {
  for (const { sentAt, acknowledgedAt } of actions.values())
    if (sentAt > moment && acknowledgedAt !== null) return acknowledgedAt;
  return undefined;
}

/** Until the worker has its share of the events, and has acknowledged a new action in each. */
async function untilDealing(cluster: Cluster, worker: WorkerName): Promise<void> {
  const hasShare = async (): Promise<EventRecord[] | false> => {
    const events = await cluster.eventsOf(worker);
    return events.length === EVENTS_PER_WORKER && events;
  };
  const events = await until(`the worker ${worker} has its share`, hasShare, SLOWLY);
  const since = performance.now();
  const deals = (): boolean => events.every((record) => firstActionSentAfter(record, since));
  await until(`the worker ${worker} deals`, deals, SLOWLY);
}

async function playToTheEnd({ witnesses, backend }: Cluster): Promise<void> {
  for (const witness of witnesses) {
    witness.policy = ({ raise, call }) =>
      raise ? { type: 'raise', to: raise.max } : { type: call === 0 ? 'check' : 'call' };
  }
  const arePaid = async (): Promise<boolean> =>
    (await backend.db.sql`select from tournaments where status <> 'completed'`).length === 0;
  await until('every event is paid', arePaid, SLOWLY);
}
