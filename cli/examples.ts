import type { Command } from 'commander';

type Example = [args: string, meaning: string];

/** For each command's `--help`. The program's own shows the first of each. */
export const EXAMPLES: Record<string, Example[]> = {
  start: [
    ['--demo', 'Open a room with a bot tournament to watch'],
    ['--host 0.0.0.0 --port 8080', 'Let others on your network join'],
    ['--settings .env', 'Take the settings from a file'],
    ['--settings .env --role worker', 'Only deal, beside web processes on other machines'],
  ],
  doctor: [
    ['--settings .env', 'Check the settings in a file'],
    ['--data /srv/poker --json', 'Check a data folder, for a script'],
  ],
  audit: [
    ['', 'Check the room in ./data'],
    ['--all', 'Check its whole history again'],
    ['--data /srv/poker --json', 'Check another room, for a script'],
  ],
  backup: [
    ['', 'Back up the room in ./data, to a new file here'],
    ['--data /srv/poker --force room.backup', 'Replace the last backup of another room'],
  ],
  restore: [
    ['room.backup --data restored', 'Make the room again, in an empty folder'],
    ['room.backup --check', 'Only check the file'],
  ],
  archive: [
    ['--before 2026-01-01 --dry-run', 'List the events whose hands would be archived'],
    ['2025.hands --before 2026-01-01 --shrink', 'Archive them, and make the database smaller'],
  ],
  unarchive: [
    ['2025.hands', 'Bring archived hands back'],
    ['2025.hands --check', 'Only check the file, and list its events'],
  ],
  'admin-link': [
    ['', 'Get back in as an admin'],
    ['--data /srv/poker --port 8080', 'The same, for a room that was started so'],
  ],
  'reset-secret': [['--void-hands', 'Go on under a new SHUFFLEUP_SECRET']],
  replay: [
    ['friday.phhs', 'Show how each hand ends'],
    ['--check --json one.phh two.phh', 'Compare with what the files record'],
  ],
  stats: [
    ['friday.phhs', 'Show each player’s figures'],
    ['--json one.phhs two.phhs', 'The counts, by position and stack depth'],
  ],
  verify: [
    ['friday.shuffle.jsonl', 'Check every hand of a checkable shuffle'],
    ['friday.shuffle.jsonl --json --commitment HEX', 'Hold it to the commitment that you noted'],
  ],
  structure: [
    ['blinds.csv', 'Show the levels in a sheet'],
    ['club.xlsx --sheet Turbo --json', 'Read one sheet of a workbook'],
  ],
  payouts: [
    ['--entries 45 --buy-in 10', 'Show a prize ladder'],
    ['--entries 20 --buy-in 2.50 --guarantee 100', 'The same, with an overlay'],
  ],
  icm: [
    ['--stacks 5000,3000,2000 --prizes 50,30,20', 'Show what each stack is worth'],
    ['--stacks 50,30,20 --prizes 70,30 --json', 'The same in cents, for a script'],
  ],
  simulate: [
    ['--players 100 --seed 1', 'Play a tournament among bots'],
    ['--players 6 --seed 1 --type sng --phh sng.phhs', 'Keep the hands of a sit-and-go'],
    ['--players 40 --seed 1 --type satellite --target-cost 110', 'Play for seats'],
  ],
};

/** Call it once every command has been added. */
export function addExamples(program: Command): void {
  const all = program.commands.map((command) => {
    const examples = (EXAMPLES[command.name()] ?? []).map(([args, meaning]) =>
      `  # ${meaning}\n  shuffleup ${command.name()} ${args}`.trimEnd(),
    );
    if (examples.length > 0) command.addHelpText('after', `\nExamples:\n${examples.join('\n')}`);
    return examples;
  });
  program.addHelpText('after', `\nExamples:\n${all.flatMap((each) => each[0] ?? []).join('\n')}`);
}
