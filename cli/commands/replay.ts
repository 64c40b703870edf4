import type { Command } from 'commander';
import type { ReplayOptions } from '../replay/replay-files';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play PHH hand histories through the engine, and print how each hand ends')
    .argument('<file...>', 'a .phh file with one hand, or a .phhs with many')
    .option('--check', 'fail unless each hand gives the stacks and legal actions that it records')
    .option('--json', 'print one JSON object a line')
    .action(async (files: string[], options: ReplayOptions) => {
      const { replayFiles } = await import('../replay/replay-files');
      if (!(await replayFiles(files, options))) process.exitCode = 1;
    });
}
