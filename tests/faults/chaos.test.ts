import { describe, expect, test } from 'vitest';
import { findChargedOutages, findLosses } from '../../bench/chaos/verdict';
import { turnKey } from '../../bench/chaos/witness';
import { prepare } from '../../cli/checkout/prepare.js';
import { roomTest } from '../play/card-room';
import { gather, nextTurn } from '../play/player';
import { spawnProgram } from '../support/cli';
import { lacks } from '../support/programs';

const cannotRun =
  lacks('postgres', 'the fault injector') || lacks('libfaketime', 'the fault injector');

describe.skipIf(cannotRun)('real processes under faults', () => {
  test('lose nothing to one fault of each kind', { timeout: 500_000 }, async () => {
    await prepare(['cli', 'web', 'bench']);
    const chaos = spawnProgram(process.execPath, ['build/bench/main.js', 'chaos', '--json']);
    const { status, stdout, stderr } = await chaos.result;
    expect(stdout, stderr).not.toBe('');
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({
      faults: 18,
      lost: 0,
      audit_ok: true,
      completed: true,
      problems: [],
    });
    expect(report.acknowledged).toBeGreaterThan(report.faults);
    expect(report.shared_commits).toBeGreaterThan(0);
    expect(status).toBe(0);
  });
});

roomTest('the injector’s verdict finds each kind of loss', async (room) => {
  const { id: tournamentId, players } = await gather(room, 2);
  room.startWorkers();
  const [first] = await nextTurn(players);
  const { seat, cards } = first.table().own;
  await first.send(first.command({ type: 'fold' }));
  await expect.poll(() => first.summary().handsPlayed).toBe(1);
  await room.floor(tournamentId, { type: 'cancel', refund: true });
  await room.settled(tournamentId);

  const fold = { tournamentId, hand: 1, turn: 0, action: { type: 'fold' }, acknowledged: true };
  const card = { tournamentId, hand: 1, where: seat, index: 0, card: cards[0] };
  const lossesIf = ({ sent = [fold], seen = card, entered = tournamentId }) =>
    findLosses(room, [
      {
        playerId: first.playerId,
        sent: new Map(sent.map((one) => [turnKey(tournamentId, one.hand, one.turn), one])),
        seen: new Map([['', seen]]),
        entered: new Set([entered]),
      },
    ]);

  expect(await lossesIf({})).toEqual([]);
  expect(await lossesIf({ sent: [fold, { ...fold, hand: 2 }] })).toEqual([
    expect.stringMatching(/acknowledged/),
  ]);
  expect(await lossesIf({ sent: [] })).toEqual([expect.stringMatching(/timed out/)]);
  expect(await lossesIf({ seen: { ...card, card: cards[1] } })).toEqual([
    expect.stringMatching(/changed/),
  ]);
  expect(await lossesIf({ entered: 'another' })).toEqual([expect.stringMatching(/0 times/)]);

  await room.db.sql`update tournament_progress set state = jsonb_set(state, '{now}', '590000')`;
  const spans = [{ tournamentId, from: 0, to: 600_000 }];
  const outage = { from: 300_000, to: 400_000 };
  expect(await findChargedOutages(room, spans, [])).toEqual([]);
  expect(await findChargedOutages(room, spans, [outage])).toEqual([
    expect.stringMatching(/blinds/),
  ]);
});
