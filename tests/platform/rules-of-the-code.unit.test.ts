// The checks that guard the design are worth nothing unless they can fail.
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import { spawnProgram } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const CONFIGS = ['.dependency-cruiser.cjs', '.dependency-cruiser.run-time.cjs'];

async function brokenImportRules(files: Record<string, string>): Promise<string[]> {
  const project = await tempFolder();
  for (const name of [...CONFIGS, 'package.json', 'tsconfig.json']) {
    await cp(packagePath(name), join(project, name));
  }
  await symlink(packagePath('node_modules'), join(project, 'node_modules'));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(project, name)), { recursive: true });
    await writeFile(join(project, name), text);
  }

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

test.each([
  'Date.now()',
  'new Date()',
  'Math.random()',
  'setTimeout(Object, 1)',
  'performance.now()',
  "import 'node:fs'",
])('the engine may not use %s', async (code) => {
  const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
  const [{ messages }] = await eslint.lintText(`${code};`, { filePath: 'engine/impure.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});
