import { describe, expect, test } from 'vitest';
import { prepare } from '../../cli/checkout/prepare.js';
import { spawnProgram } from '../support/cli';
import { lacks } from '../support/programs';

const cannotRun =
  lacks('postgres', 'the fault injector') || lacks('libfaketime', 'the fault injector');

describe.skipIf(cannotRun)('real processes under faults', () => {
  test('lose nothing to one fault of each kind', { timeout: 900_000 }, async () => {
    await prepare(['cli', 'web', 'bench']);
    const chaos = spawnProgram(process.execPath, ['build/bench/main.js', 'chaos', '--json']);
    const { status, stdout, stderr } = await chaos.result;
    expect(stdout, stderr).not.toBe('');
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({
      faults: 20,
      lost: 0,
      audit_ok: true,
      completed: true,
      problems: [],
    });
    expect(report.acknowledged).toBeGreaterThan(report.faults);
    expect(report.shared_commits).toBeGreaterThan(0);
    expect(report.director_acts).toBeGreaterThan(0);
    expect(report.results).toBeGreaterThan(0);
    expect(Object.keys(report.events_by_kind)).toEqual(
      expect.arrayContaining([
        ...['holdem', 'omaha', 'omaha-hi-lo', 'standard', 'shootout', 'flights', 'in-person'],
        ...['fixed-bounty', 'progressive-bounty', 'mystery-bounty', 'rebuys', 'add-on', 're-entry'],
        ...['satellite', 'checkable-shuffle'],
      ]),
    );
    expect(status).toBe(0);
  });
});
