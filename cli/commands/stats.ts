import type { Command } from 'commander';

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .description('give each player’s figures, such as VPIP and PFR, from PHH hand histories')
    .argument('<file...>', 'a .phh file with one hand, or a .phhs with many')
    .option('--json', 'print the counts as JSON, also by position and stack depth')
    .action(async (files: string[], options: { json?: true }) => {
      const { printStats } = await import('../stats/print-stats');
      if (!(await printStats(files, options))) process.exitCode = 1;
    });
}
