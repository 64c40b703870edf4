import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Short files that run for long. Vitest goes by size, and would leave them to run alone at the end. */
const SLOW = ['faults/chaos', 'cluster/end-to-end', 'platform/start', 'browser/story'];

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) =>
      SLOW.some((name) => moduleId.endsWith(`/${name}.test.ts`));
    const sorted = await super.sort(files);
    return [...sorted.filter(isSlow), ...sorted.filter((file) => !isSlow(file))];
  }
}
