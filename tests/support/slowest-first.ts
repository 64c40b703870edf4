import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Short files that run for long. Vitest goes by size, and would leave them to run alone at the end. */
const SLOW = [
  'faults/chaos',
  'platform/start',
  'cluster/end-to-end',
  'browser/story',
  'backup/whole-room',
  'simulation/stress',
];

/** These take minutes, so they start before all else. */
const SLOWEST = SLOW.slice(0, 2);

/**
 * A process is kept only when the next file is of the same project, so projects run one by one.
 * The unit tests come last: they never wait, and so keep the cores busy to the end.
 */
const PROJECTS = ['browser', 'db', 'unit'];

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => turnOf(a) - turnOf(b) || placeIn(SLOW, a) - placeIn(SLOW, b));
  }
}

function turnOf(file: TestSpecification): number {
  return placeIn(SLOWEST, file) < SLOWEST.length ? -1 : PROJECTS.indexOf(file.project.name);
}

/** A file that is not named comes after all that are. */
function placeIn(names: string[], { moduleId }: TestSpecification): number {
  const place = names.findIndex((name) => moduleId.endsWith(`/${name}.test.ts`));
  return place < 0 ? names.length : place;
}
