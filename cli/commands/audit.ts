import type { Command } from 'commander';
import type { AuditOptions } from '../audit/print-audit';

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description('check that the ledger, chips, seats, places and prizes all add up')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--all', 'also check what has passed before and has not changed since')
    .option('--json', 'print JSON')
    .action(async (options: AuditOptions) => {
      const { printAudit } = await import('../audit/print-audit');
      if (!(await printAudit(options))) process.exitCode = 1;
    });
}
