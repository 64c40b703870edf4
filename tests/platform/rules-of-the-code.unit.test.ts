// The checks that guard the design are worth nothing unless they can fail.
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import { spawnProgram } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const CONFIGS = ['.dependency-cruiser.cjs', '.dependency-cruiser.run-time.cjs'];

/** These files, under the project's own rules. */
async function projectOf(files: Record<string, string>): Promise<string> {
  const project = await tempFolder();
  for (const name of [...CONFIGS, '.oxlintrc.json', 'package.json', 'tsconfig.json']) {
    await cp(packagePath(name), join(project, name));
  }
  await symlink(packagePath('node_modules'), join(project, 'node_modules'));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(project, name)), { recursive: true });
    await writeFile(join(project, name), text);
  }
  return project;
}

async function brokenImportRules(files: Record<string, string>): Promise<string[]> {
  const project = await projectOf(files);
  const broken: string[] = [];
  for (const config of CONFIGS) {
    const args = ['.', '--config', config, '--output-type', 'json'];
    const cruise = spawnProgram(packagePath('node_modules/.bin/depcruise'), args, {}, project);
    const { violations } = JSON.parse((await cruise.result).stdout).summary;
    broken.push(...violations.map(({ rule, from }) => `${from}: ${rule.name}`));
  }
  return broken.sort();
}

test('the import rules catch each kind of wrong import', async () => {
  expect(
    await brokenImportRules({
      'jobs/host.ts': 'export type Host = object;',
      'app/page.ts': "export type { Host } from '../jobs/host';",
      'app/lobby/list.ts': 'export type List = object;',
      'app/ui/table.ts': "export type { List } from '../lobby/list';",
      'db/a.ts': "import './b';",
      'db/b.ts': "import './a';",
      'db/c.ts': "import './d'; export type C = object;",
      'db/d.ts': "import type { C } from './c'; export type D = C;",
      'live/client.ts': "import './helper';",
      'live/helper.ts': "import 'node:fs';",
      'live/protocol/frames.ts': "import 'zod';",
    }),
  ).toEqual([
    'app/page.ts: app-imports',
    'app/ui/table.ts: knows-no-feature',
    'db/a.ts: no-cycles',
    'db/c.ts: no-cycles',
    'live/client.ts: safe-in-a-browser',
    'live/protocol/frames.ts: light-in-a-browser',
  ]);
});

test('the linter keeps the engine pure and SQL in db/, and knows types and hooks', async () => {
  const wrongs = [
    ['engine/now.ts', 'Date.now();', 'no-restricted-properties'],
    ['engine/date.ts', 'new Date();', 'no-restricted-syntax'],
    ['engine/random.ts', 'Math.random();', 'no-restricted-properties'],
    ['engine/timer.ts', 'setTimeout(Object, 1);', 'no-restricted-globals'],
    ['files/clock.ts', 'performance.now();', 'no-restricted-globals'],
    ['engine/disk.ts', "import 'node:fs';", 'no-restricted-imports'],
    ['club/sql.ts', 'const sql = String.raw; void sql`select`;', 'no-restricted-syntax'],
    ['jobs/float.ts', 'Promise.resolve();', 'no-floating-promises'],
    ['db/any.ts', "export const row: string = JSON.parse('1');", 'no-unsafe-assignment'],
    ['db/bare.ts', 'export const one = () => 1;', 'explicit-module-boundary-types'],
    ['app/hook.ts', "import { useId } from 'react'; useId();", 'rules-of-hooks'],
    ['tests/idle.ts', 'const idle = 1;', 'no-unused-vars'],
  ];
  const project = await projectOf(
    Object.fromEntries(wrongs.map(([name, code]) => [name, `${code} export {};`])),
  );
  const folders = new Set(wrongs.map(([name]) => dirname(name)));
  const args = ['--format', 'json', ...folders];
  const lint = spawnProgram(packagePath('node_modules/.bin/oxlint'), args, {}, project);
  const { diagnostics } = JSON.parse((await lint.result).stdout);
  const found = diagnostics.map(({ filename, code }) => `${filename}: ${/\((.*)\)/.exec(code)[1]}`);
  expect(found).toEqual(expect.arrayContaining(wrongs.map(([name, , rule]) => `${name}: ${rule}`)));
});
