import type { Reporter, TestModule } from 'vitest/node';

const FILES_LISTED = 15;

/** Ends a run of many files by saying where its time went. */
export class SlowestFiles implements Reporter {
  onTestRunEnd(files: readonly TestModule[]): void {
    if (files.length <= FILES_LISTED) return;
    const lines = files
      .map((file) => ({ name: file.relativeModuleId, seconds: secondsOf(file) }))
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, FILES_LISTED)
      .map(({ name, seconds }) => `${seconds.toFixed(0).padStart(6)} s  ${name}`);
    console.log(['The slowest files, each timed while others ran:', ...lines, ''].join('\n'));
  }
}

function secondsOf(file: TestModule): number {
  const { collectDuration, duration } = file.diagnostic();
  return (collectDuration + duration) / 1000;
}
