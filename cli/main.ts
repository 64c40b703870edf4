import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { codeOf, UserError } from '../runtime/user-error';
import { addAdminLinkCommand } from './commands/admin-link';
import { addArchiveCommand } from './commands/archive';
import { addAuditCommand } from './commands/audit';
import { addBackupCommand } from './commands/backup';
import { addDoctorCommand } from './commands/doctor';
import { addIcmCommand } from './commands/icm';
import { addPayoutsCommand } from './commands/payouts';
import { addReplayCommand } from './commands/replay';
import { addResetSecretCommand } from './commands/reset-secret';
import { addRestoreCommand } from './commands/restore';
import { addSimulateCommand } from './commands/simulate';
import { addStartCommand } from './commands/start';
import { addStatsCommand } from './commands/stats';
import { addStructureCommand } from './commands/structure';
import { addUnarchiveCommand } from './commands/unarchive';
import { addExamples } from './examples';
import { addSettingsOption } from './settings-file';
import { addVerifyCommand } from './commands/verify';

const EXIT_REFUSED = 1;
const EXIT_WRONG_USAGE = 2;

const EXIT_STATUSES =
  '\nExit status: 0 done, 1 a check failed or input was refused, 2 wrong usage.';

// A command made with `program.command()` inherits these settings.
const program = new Command('shuffleup')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

addSettingsOption(program);
addStartCommand(program);
addDoctorCommand(program);
addAuditCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addArchiveCommand(program);
addUnarchiveCommand(program);
addAdminLinkCommand(program);
addResetSecretCommand(program);
addReplayCommand(program);
addStatsCommand(program);
addVerifyCommand(program);
addStructureCommand(program);
addPayoutsCommand(program);
addIcmCommand(program);
addSimulateCommand(program);

addExamples(program);
program.addHelpText('after', EXIT_STATUSES);

// The reader has seen enough, as in `shuffleup replay ... | head`.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
  } else {
    console.error(error instanceof UserError ? error.message : error);
    process.exitCode = EXIT_REFUSED;
  }
}
