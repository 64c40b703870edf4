import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MAX_HISTORY_BYTES } from '../../cli/replay/history-file';
import { buildOnce, runCli, spawnProgram } from '../support/cli';

const WALK = `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [100, 100]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']
`;
const RESULT = { finishing_stacks: [105, 95], legal: ['p2 call=5 raise=20-100'] };

const folder = mkdtempSync(join(tmpdir(), 'shuffleup-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function replay(...args: string[]) {
  const { stdout, ...rest } = await runCli(['replay', '--json', ...args]);
  return {
    ...rest,
    lines: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

test('each hand gets a line, named by its table or else its file', async () => {
  const utf16 = Buffer.from(`\uFEFF${WALK}`, 'utf16le');
  const files = [file('one.phh', utf16), file('two.phhs', `[b]\n${WALK}[a]\n${WALK}`)];
  expect(await replay(...files)).toEqual({
    status: 0,
    stderr: '',
    lines: ['one.phh', 'b', 'a'].map((id) => ({ id, ...RESULT })),
  });
});

test('a refusal names the file, the hand and the action, and the rest go on', async () => {
  const path = file('bad.phhs', `[1]\n${WALK.replace('p2 f', 'p1 f')}[2]\n${WALK}`);
  const error = `${path}, hand 1: action 3 "p1 f": out of turn: p2 is to act`;
  expect(await replay(path)).toEqual({
    status: 1,
    stderr: `${error}\n`,
    lines: [
      { id: '1', error },
      { id: '2', ...RESULT },
    ],
  });
});

test('a recorded result matters only to --check', async () => {
  const path = file('wrong.phh', `${WALK}finishing_stacks = [95, 105]`);
  expect(await replay(path)).toMatchObject({ status: 0, lines: [RESULT] });
  expect(await replay(path, '--check')).toMatchObject({
    status: 1,
    lines: [RESULT],
    stderr: `${path}: finishing_stacks records [95, 105], and the actions give [105, 95]\n`,
  });
});

test('without --json the last line sums up', async () => {
  const path = file('mixed.phhs', `[1]\n${WALK}finishing_stacks = [105, 95]\n[2]\n${WALK}`);
  expect(await runCli(['replay', '--check', path])).toMatchObject({
    status: 0,
    stdout: '1: 105 95\n2: 105 95\nHands: 1 as recorded, 1 with no recorded result.\n',
  });
});

test('a file that is too large, missing, a folder or not text is refused', async () => {
  const huge = file('huge.phhs', WALK);
  truncateSync(huge, MAX_HISTORY_BYTES + 1);
  const { status, lines } = await replay(huge, join(folder, 'no.phh'), folder, file('x.phh', '\0'));
  expect(status).toBe(1);
  expect(lines.map(({ error }) => error)).toEqual(
    ['the limit is 1 GB', 'no such file', 'a folder', 'not a text file'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
});

test('a pipe is read like a file', async () => {
  await buildOnce('cli');
  const path = file('piped.phhs', `[b]\n${WALK}[a]\n${WALK}`);
  const script = 'cat "$1" | "$0" build/cli/main.js replay /dev/stdin';
  expect(await spawnProgram('sh', ['-c', script, process.execPath, path]).result).toEqual({
    status: 0,
    stdout: 'b: 105 95\na: 105 95\nHands: 2 replayed.\n',
    stderr: '',
  });
});

test('naming no file is wrong usage', async () => {
  expect((await runCli(['replay'])).status).toBe(2);
});
