import { InvalidArgumentError, type Command } from 'commander';
import { HEX_256 } from '../../engine/shuffle/hex';
import type { VerifyOptions } from '../verify/verify-file';

function hex(text: string): string {
  const digits = text.trim().toLowerCase();
  if (!HEX_256.test(digits)) throw new InvalidArgumentError('Give 64 hexadecimal digits.');
  return digits;
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check every hand in the record of a checkable shuffle, with no server')
    .argument('<file>', 'the record, from the event’s shuffle page')
    .option('--commitment <hex>', 'the commitment that you noted before the start', hex)
    .option('--contribution <hex>', 'your own, which must be in the record', hex)
    .option('--contributions-hash <hex>', 'the hash that was published at the start', hex)
    .option('--hands-hash <hex>', 'the hash that was published at the end', hex)
    .option('--json', 'print JSON')
    .action(async (file: string, options: VerifyOptions) => {
      const { verifyFile } = await import('../verify/verify-file');
      if (!(await verifyFile(file, options))) process.exitCode = 1;
    });
}
