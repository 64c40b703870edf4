import type { Command } from 'commander';

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description('check that the ledger, chips, seats, places and prizes all add up')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--json', 'print JSON')
    .action(async (options: { data?: string; json?: boolean }) => {
      const { withRoomDatabase } = await import('../room-database');
      const { audit } = await import('../../db/audit/audit');
      const problems = await withRoomDatabase(options, audit);
      const ok = problems.length === 0;

      if (options.json) console.log(JSON.stringify({ ok, problems }));
      else if (ok) console.log('The ledger, chips, seats, places and prizes all add up.');
      else for (const { check, message } of problems) console.log(`${check}: ${message}`);
      if (!ok) {
        console.error(
          `The audit found ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}.`,
        );
        process.exitCode = 1;
      }
    });
}
