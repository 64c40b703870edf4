import type { Command } from 'commander';
import type { SettingFlags } from '../../runtime/settings';
import { exitSoon } from '../exit-soon';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the settings that "start" would use, and say what to fix')
    .option('--port <number>', 'as for start')
    .option('--host <address>', 'as for start')
    .option('--data <folder>', 'as for start')
    .option('--role <role>', 'as for start')
    .option('--json', 'print JSON')
    .action(async (options: SettingFlags & { json?: boolean }) => {
      const { examine } = await import('../doctor/examine');
      const { report } = await import('../doctor/finding');
      const checks = await examine(options);
      const ok = checks.every(({ status }) => status !== 'problem');
      console.log(options.json ? JSON.stringify({ ok, checks }) : report(checks));
      if (!ok) process.exitCode = 1;
      exitSoon();
    });
}
