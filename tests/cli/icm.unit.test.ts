import { expect, test } from 'vitest';
import { runCli } from '../support/cli';

const icm = (flags: string) => runCli(['icm', ...flags.split(' ')]);

test('--json gives each stack’s worth in cents, in the order given', async () => {
  const { status, stdout } = await icm('--stacks 2000,5000,3000 --prizes 50,30,20.00 --json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ equities_cents: [2886, 3839, 3275] });
});

test('the table adds up to the prizes', async () => {
  const { stdout } = await icm('--stacks 50,30,20 --prizes 70,30');
  expect(stdout).toMatch(/1 +50 +45\.18\n +2 +30 +32\.25\n +3 +20 +22\.57\n +Total +100\.00\n$/);
});

test.concurrent.each([
  [
    '--stacks 1,2,3,4,5,6,7,8,9,10,11 --prizes 5',
    1,
    'lists 11 players, and ICM is worked out for at most 10',
  ],
  ['--stacks 5,0 --prizes 5', 1, 'Each of --stacks must be a whole number from 1'],
  ['--stacks 5,000,3,000 --prizes 5', 1, 'write 1000 and not 1,000'],
  ['--stacks 5,3 --prizes 5,3,2', 1, 'lists 3 prizes for 2 players'],
  ['--stacks 5,3 --prizes 3,5', 1, 'no prize may rise'],
  ['--stacks 5,3 --prizes 5,0.001', 1, 'at most two decimal places'],
  ['--stacks 5,3', 2, '--prizes'],
])('%s is refused with status %i', async (flags, status, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await icm(`${flags} --json`)).toEqual({ status, stdout: '', stderr });
});
