/** Some of a field's tables. One process may not have enough open files for all the players. */
import { on } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import { gatherCrowd } from '../live/crowd';
import { Meter, type Samples } from '../live/meter';
import { player } from '../live/player';
import type { Member } from '../live/seed';

export type Order =
  | { type: 'sit-down'; id: string; urls: string[]; members: Member[] }
  | { type: 'measure'; seconds: number };

export interface Result {
  samples: Samples | null;
  errors: number;
}

const meter = new Meter();
process.on('disconnect', () => process.exit());

for await (const [order] of on(process, 'message') as AsyncIterable<[Order]>) {
  let samples: Samples | null = null;
  if (order.type === 'sit-down') {
    const { id, urls, members } = order;
    let visits = 0;
    const venue = { nextSocketUrl: () => must(urls[visits++ % urls.length]) };
    await gatherCrowd(
      members.map((member) => player({ venue, meter }, id, member)),
      meter,
    );
  } else {
    samples = await meter.sample(() => delay(order.seconds * SECOND_MS));
  }
  process.send?.({ samples, errors: meter.errors + meter.turnsLost } satisfies Result);
}
