import { spawnSync } from 'node:child_process';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withEveryCard, type SeenHand } from '../../engine/history/seen';
import { invariant } from '../../engine/invariant';
import { writePhh } from '../../files/hands/phh/write';
import { packagePath } from '../../runtime/package-root';
import { readFlags, wholeFlag } from '../flags';
import { printReport } from '../report';
import { nineHanded } from '../sample-hands';

const TIMES_LARGER = 10;

/** The peak memory of `replay` and `stats`, on a `.phhs` and on one ten times as large. */
export async function run(args: string[]): Promise<void> {
  const { megabytes, json } = readFlags(args, { megabytes: wholeFlag(1, 100, 4) });
  const folder = await mkdtemp(join(tmpdir(), 'shuffleup-bench-'));
  try {
    const hands = [...nineHanded(1), ...nineHanded(2)].map(withEveryCard);
    const [small, large] = [join(folder, 'small.phhs'), join(folder, 'large.phhs')];
    const files = {
      small: await writeHands(small, hands, megabytes),
      large: await writeHands(large, hands, megabytes * TIMES_LARGER),
    };
    const measure = (...command: string[]): object => {
      const [smallMb, largeMb] = [peakMb([...command, small]), peakMb([...command, large])];
      return { small_peak_mb: smallMb, large_peak_mb: largeMb, ratio: largeMb / smallMb };
    };
    printReport({ files, replay: measure('replay', '--check'), stats: measure('stats') }, json);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The same hands over and over, each time under a new name. */
async function writeHands(path: string, hands: SeenHand[], megabytes: number): Promise<object> {
  const file = await open(path, 'w');
  let [count, bytes] = [0, 0];
  while (bytes < megabytes * 1e6) {
    let text = '';
    for (const hand of hands) {
      if (bytes + text.length < megabytes * 1e6) text += writePhh(hand, undefined, ++count);
    }
    await file.appendFile(text);
    bytes += Buffer.byteLength(text);
  }
  await file.close();
  return { mb: bytes / 1e6, hands: count };
}

function peakMb(command: string[]): number {
  const probe = pathToFileURL(packagePath('build', 'bench', 'peak-probe.js'));
  const { status, stderr } = spawnSync(
    process.execPath,
    [`--import=${probe.href}`, packagePath('build', 'cli', 'main.js'), ...command],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  invariant(status === 0, `every hand is read: ${stderr.slice(0, 500)}`);
  return (Number(stderr) * 1024) / 1e6;
}
