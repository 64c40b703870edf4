import { Option, type Command } from 'commander';
import type { StartOptions } from '../server/serve';

export function addStartCommand(program: Command): void {
  program
    .command('start')
    .description('run the room until it is stopped')
    .option('--port <number>', 'the port to listen on, or 0 for any free one (default: 3000)')
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--demo', 'keep bot games running, and give an empty room a sample club')
    .addOption(
      new Option(
        '--role <role>',
        'the part of the work that this process does (default: all)',
      ).choices(['all', 'web', 'worker']),
    )
    .action(async (options: StartOptions) => {
      const { serve } = await import('../server/serve');
      await serve(options);
    });
}
