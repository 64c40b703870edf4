import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../cli/examples';
import { packagePath } from '../../runtime/package-root';
import { SETTING_NAMES } from '../../runtime/settings';
import { runCli } from '../support/cli';

test("each command's help has examples, which use only flags that it has", async () => {
  const { stdout } = await runCli(['--help']);
  const listed = /Commands:\n(.*?)\n\n/s.exec(stdout)[1].match(/(?<=^ {2})[\w-]+/gm);
  const commands = listed.filter((name) => name !== 'help');
  expect(Object.keys(EXAMPLES).sort()).toEqual(commands.sort());

  for (const command of commands) {
    const help = await runCli([command, '--help']);
    const [usage, examples] = help.stdout.split('Examples:');
    expect(help.status).toBe(0);
    expect(examples).toContain(`shuffleup ${command}`);
    for (const flag of examples.match(/--[\w-]+/g) ?? []) expect(usage).toContain(`${flag} `);
  }
});

test.each(['docs/running.md', '.env.example'])('%s has every setting', (path) => {
  const words = readFileSync(packagePath(path), 'utf8').match(/\w+/g);
  expect(SETTING_NAMES.filter((name) => !words.includes(name))).toEqual([]);
});

test('a settings file that is missing is named', async () => {
  expect(await runCli(['audit', '--settings', 'no-such-file'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot read the settings in no-such-file'),
  });
});
