/**
 * The run's own network, which has no way out. A hub holds Postgres, NATS, the web process and the
 * players. Each worker has a namespace to itself, with one link to Postgres and one to NATS.
 */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Teardown } from '../../runtime/teardown';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';
import { SYSTEM_PATH } from '../room-process';
import { until } from '../until';

export const WORKERS = ['a', 'b'] as const;
export type WorkerName = (typeof WORKERS)[number];

export const SERVICES = { postgres: '10.77.0.1', nats: '10.77.0.2' };
export type Service = keyof typeof SERVICES;

export const SUBNET = '10.77.0.0/16';

/** With one address at both ends a link needs no ARP, whose failure would tell a sender of the cut. */
const NO_ARP = 'address 02:00:00:00:00:01 arp off';

const STOP_PATIENCE_MS = 5000;

export function addressOf(worker: WorkerName, service: Service): string {
  return SERVICES[service].replace('.0.', `.${WORKERS.indexOf(worker) + 1}.`);
}

export class Network {
  /** `name` begins the name of each of its namespaces. */
  constructor(readonly name: string) {}

  namespaceOf(host: WorkerName | 'hub'): string {
    return `${this.name}-${host}`;
  }

  async create(teardown: Teardown): Promise<void> {
    if (process.platform !== 'linux' || process.getuid?.() !== 0)
      throw new UserError('This run makes network namespaces, so it needs root on Linux.');
    const hub = this.namespaceOf('hub');
    for (const namespace of [hub, ...WORKERS.map((worker) => this.namespaceOf(worker))]) {
      await command(`ip netns add ${namespace}`);
      teardown.add(() => removeNamespace(namespace));
      await command(`ip -n ${namespace} link set lo up`);
    }
    for (const worker of WORKERS) {
      for (const service of Object.keys(SERVICES) as Service[]) {
        const [near, far] = this.endsOf(worker, service);
        await command(
          `ip -n ${hub} link add name ${near.device} type veth peer name ${far.device} netns ${far.namespace}`,
        );
        for (const { namespace, device, address, peer } of [near, far]) {
          await command(`ip -n ${namespace} address add ${address} peer ${peer} dev ${device}`);
          await command(`ip -n ${namespace} link set dev ${device} ${NO_ARP} up`);
        }
      }
    }
  }

  /** Drops every packet in both directions, and tells neither end. */
  cut(worker: WorkerName, services: readonly Service[]): Promise<void> {
    return this.changeQueues('add', worker, services);
  }

  heal(worker: WorkerName, services: readonly Service[]): Promise<void> {
    return this.changeQueues('delete', worker, services);
  }

  private async changeQueues(
    change: 'add' | 'delete',
    worker: WorkerName,
    services: readonly Service[],
  ): Promise<void> {
    const ends = services.flatMap((service) => this.endsOf(worker, service));
    await Promise.all(
      ends.map(({ namespace, device }) =>
        command(`tc -n ${namespace} qdisc ${change} dev ${device} root blackhole`),
      ),
    );
  }

  private endsOf(worker: WorkerName, service: Service) {
    const [near, far] = [SERVICES[service], addressOf(worker, service)];
    const device = `${service}-${worker}`;
    return [
      { namespace: this.namespaceOf('hub'), device, address: near, peer: far },
      { namespace: this.namespaceOf(worker), device, address: far, peer: near },
    ] as const;
  }
}

/** Only this run has started processes there, and any that stayed would keep the namespace alive. */
async function removeNamespace(namespace: string): Promise<void> {
  async function signalAll(signal: NodeJS.Signals | 0): Promise<number> {
    const pids = (await command(`ip netns pids ${namespace}`)).match(/\d+/g) ?? [];
    for (const pid of pids) {
      try {
        process.kill(Number(pid), signal);
      } catch (error) {
        if (codeOf(error) !== 'ESRCH') throw error;
      }
    }
    return pids.length;
  }
  const killAt = performance.now() + STOP_PATIENCE_MS;
  await signalAll('SIGTERM');
  const isEmpty = async (): Promise<boolean> =>
    (await signalAll(performance.now() < killAt ? 0 : 'SIGKILL')) === 0;
  await until(`${namespace} is empty`, isEmpty, { everyMs: 200 });
  await command(`ip netns delete ${namespace}`);
}

async function command(line: string): Promise<string> {
  const [program = '', ...args] = line.split(' ');
  try {
    return (
      await promisify(execFile)(program, args, { env: { ...process.env, PATH: SYSTEM_PATH } })
    ).stdout;
  } catch (error) {
    throw new UserError(
      codeOf(error) === 'ENOENT'
        ? `This run needs "${program}". Run "apt install iproute2" first.`
        : `The run’s network could not be changed. ${messageOf(error).trim()}`,
    );
  }
}
