import { expect, test } from 'vitest';
import { runCli } from '../support/cli';

const payouts = (flags: string) => runCli(['payouts', ...flags.split(' ')]);

test('--json gives the pool and every prize in cents', async () => {
  const { status, stdout } = await payouts('--entries 9 --buy-in 2.50 --json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ prize_pool_cents: 2250, prizes_cents: [1125, 675, 450] });
});

test('the largest ladder comes through a pipe whole', async () => {
  const { stdout } = await payouts('--entries 300000 --buy-in 1 --json');
  expect(JSON.parse(stdout).prizes_cents).toHaveLength(45_000);
});

test('the table joins equal prizes and names the overlay', async () => {
  const { stdout } = await payouts('--entries 45 --buy-in 10 --guarantee 500');
  expect(stdout).toContain('45 entries, prize pool 500 (overlay 50), 5 places paid');
  expect(stdout).toMatch(/^ +4-5 +50\.00 +10\.0000%$/m);
});

test.each([
  ['--entries 1 --buy-in 10', 1, '--entries must be a whole number from 2 to 300,000, not "1".'],
  ['--entries 9.5 --buy-in 10', 1, '--entries must be a whole number'],
  ['--entries 9 --buy-in -1', 1, '--buy-in cannot be "-1". The amount cannot be negative.'],
  ['--entries 9 --buy-in 1 --guarantee 0.001', 1, 'at most two decimal places'],
  ['--entries 300000 --buy-in 1000000000', 1, 'too large to count'],
  ['--entries 9', 2, '--buy-in'],
])('%s is refused with status %i', async (flags, status, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await payouts(`${flags} --json`)).toEqual({ status, stdout: '', stderr });
});
