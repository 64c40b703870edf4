import { fork } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../runtime/package-root';
import type { Backend } from '../backend';
import type { BaselineAction } from './baseline-server';
import { gatherCrowd, type Guest } from './crowd';
import { Meter, SEATS } from './meter';

/** The same crowd and the same database, against a server with no poker in it. */
export async function measureBaseline<Readings>(
  { env }: Backend,
  players: number,
  read: (meter: Meter) => Promise<Readings>,
): Promise<Readings> {
  const server = fork(packagePath('build', 'bench', 'baseline-server.js'), {
    env: { ...process.env, ...env },
  });
  const [port] = (await once(server, 'message')) as [number];
  const meter = new Meter();
  const openers: (() => void)[] = [];

  const guests = Array.from({ length: Math.ceil(players / SEATS) * SEATS }, (_, index): Guest => {
    const [table, seat] = [Math.floor(index / SEATS), index % SEATS];
    const timing = meter.table(String(table));
    return {
      url: `ws://127.0.0.1:${port}/${index}`,
      attend(socket) {
        const send = (): void => socket.send(JSON.stringify({ table, seat }));
        if (seat === 0) openers.push(() => meter.takeTurn(timing, seat, send));
        return (action: BaselineAction) => {
          meter.sawAction(timing, action.seat, seat);
          if ((action.seat + 1) % SEATS === seat) meter.takeTurn(timing, seat, send);
        };
      },
    };
  });

  try {
    const dismiss = await gatherCrowd(guests, meter);
    for (const open of openers) open();
    const readings = await read(meter);
    dismiss();
    return readings;
  } finally {
    server.disconnect();
    await once(server, 'exit');
  }
}
