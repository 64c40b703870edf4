import { parseArgs } from 'node:util';
import { z } from 'zod';
import { createTeardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { startBackend } from '../backend';
import { measureFloor } from './floor';
import { measureRoom } from './room';

const flags = z.object({
  players: z.coerce.number().int().min(2).max(15_000).default(1000),
  seconds: z.coerce.number().min(1).max(120).default(6),
  json: z.boolean().default(false),
});

const rounded = (value: number): number => Number(value.toFixed(value < 100 ? 1 : 0));

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = { players: text, seconds: text, json: { type: 'boolean' } } as const;
  const parsed = flags.safeParse(parseArgs({ args, options }).values);
  if (!parsed.success) throw new UserError(z.prettifyError(parsed.error));
  const { players, seconds, json } = parsed.data;

  const teardown = createTeardown();
  try {
    const backend = await startBackend(teardown);
    const floor = await measureFloor(backend, players, seconds);
    const room = await measureRoom(backend, players, seconds);
    const report = {
      players,
      paced: {
        p50_ms: rounded(room.paced.p50Ms),
        p99_ms: rounded(room.paced.p99Ms),
        floor_p99_ms: rounded(floor.paced.p99Ms),
      },
      saturated: {
        actions_per_s: rounded(room.saturated.perSecond),
        floor_actions_per_s: rounded(floor.saturated.perSecond),
        cpu_us_per_action: rounded(room.cpuMicroseconds),
        wal_bytes_per_action: rounded(room.walBytes),
      },
      rss_mb: rounded(room.peakRssMb),
      errors: room.errors,
    };
    console.log(json ? JSON.stringify(report) : report);
  } finally {
    await teardown.run();
  }
}
