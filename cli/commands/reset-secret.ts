import type { Command } from 'commander';
import { UserError } from '../../runtime/user-error';

const REFUSALS = {
  'same-secret': 'SHUFFLEUP_SECRET is the one that the room already uses. Nothing was changed.',
  'room-running': 'A server is still dealing. Stop it first. Nothing was changed.',
};

export function addResetSecretCommand(program: Command): void {
  program
    .command('reset-secret')
    .description('after losing SHUFFLEUP_SECRET: take the new one, and void the hands in play')
    .requiredOption('--void-hands', 'confirm that the hands in play are to be void')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--json', 'print JSON')
    .action(async (options: { data?: string; json?: boolean }) => {
      const { resetSecret } = await import('../../club/hands/reset-secret');
      const { withRoomDatabase } = await import('../room-database');
      const outcome = await withRoomDatabase(options, resetSecret);
      if (!outcome.ok) throw new UserError(REFUSALS[outcome.refusal]);
      const { voided } = outcome;
      console.log(
        options.json
          ? JSON.stringify({ voided })
          : `The room now uses the new secret. Hands voided, with their stacks restored: ${voided}.`,
      );
    });
}
