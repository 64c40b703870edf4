import { parseArgs } from 'node:util';
import { Simulation } from '../engine/simulation/simulation';
import { SECOND_MS } from '../engine/units';
import { UserError } from '../runtime/user-error';

interface Played {
  entries: number;
  hands: number;
  seconds: number;
  microseconds_per_hand: number;
}

const WARM_UP_ENTRIES = 1000;
const MEGABYTE = 1024 * 1024;

export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      json: { type: 'boolean' },
      interleaved: { type: 'boolean', default: false },
      small: { type: 'string', default: '10000' },
      large: { type: 'string', default: '100000' },
      largest: { type: 'string', default: '253692' },
    },
  });
  const sizes = {
    small: entriesIn('--small', values.small),
    large: entriesIn('--large', values.large),
    largest: entriesIn('--largest', values.largest),
  };

  const { interleaved } = values;
  play(Math.min(WARM_UP_ENTRIES, sizes.small), interleaved);
  const small = play(sizes.small, interleaved);
  const large = play(sizes.large, interleaved);
  const largest = play(sizes.largest, interleaved);
  const ratio = Number((large.microseconds_per_hand / small.microseconds_per_hand).toFixed(2));
  // The whole process at its largest, so it can only overstate what the last field needed.
  const peakMb = Math.round((process.resourceUsage().maxRSS * 1024) / MEGABYTE);

  if (values.json) {
    console.log(
      JSON.stringify({ interleaved, small, large, ratio, largest, peak_memory_mb: peakMb }),
    );
    return;
  }
  for (const { entries, hands, seconds, microseconds_per_hand: each } of [small, large, largest]) {
    console.log(`${entries} entries: ${hands} hands in ${seconds} s, ${each} µs a hand`);
  }
  console.log(`A hand at ${large.entries} takes ${ratio} times as long as at ${small.entries}.`);
  console.log(`Peak memory: ${peakMb} MB`);
}

/** From the seat draw to the last prize, with the bots' thinking and the garbage collector. */
function play(entries: number, interleaved: boolean): Played {
  if (process.stderr.isTTY) console.error(`Playing ${entries} entries...`);
  const startedAt = performance.now();
  const simulation = new Simulation({
    players: entries,
    seed: 1,
    seatsPerTable: 9,
    buyInCents: 100,
    guaranteeCents: 0,
    prizes: { kind: 'standard' },
    lateEntries: 0,
    reEntries: 0,
    lateRegistrationMs: 0,
    interleaved,
  });
  while (!simulation.ended) simulation.tick();
  const elapsedMs = performance.now() - startedAt;
  const hands = simulation.summary().handsPlayed;
  return {
    entries,
    hands,
    seconds: Number((elapsedMs / SECOND_MS).toFixed(1)),
    microseconds_per_hand: Number(((1000 * elapsedMs) / hands).toFixed(1)),
  };
}

function entriesIn(flag: string, text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2) return Number(text);
  throw new UserError(`${flag} must be a number of entries from 2 up, not ${text}`);
}
