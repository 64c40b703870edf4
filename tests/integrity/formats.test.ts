/** Disqualifying after events that were really dealt, in each format. */

import { expect } from 'vitest';
import { register } from '../../club/entries/register';
import { disqualifyAfterFinish, previewDisqualification } from '../../club/integrity/disqualify';
import type { Standing } from '../../db/tournaments/standings';
import { ok } from '../db/club';
import { roomTest, type CardRoom } from '../play/card-room';
import { arrive, gather, shove } from '../play/player';

async function strikeOutWinner(room: CardRoom, tournamentId: string) {
  await room.settled(tournamentId);
  const before = await room.standings(tournamentId);
  const whose = { tournamentId, playerId: before[0].playerId };
  const { shown, ladderCut } = ok(await previewDisqualification(room, room.adminId, whose));
  ok(await disqualifyAfterFinish(room, room.adminId, whose, { reason: 'A test', shown }));
  return { before, after: await room.standings(tournamentId), ladderCut };
}

const results = (standings: Standing[]) =>
  standings.map(({ place, prizeCents }) => `${place}:${prizeCents / 100}`);

roomTest(
  'in a shootout a round’s tie moves up together, and opened envelopes stand',
  async (room) => {
    const { id, players } = await gather(room, 4, {
      ...{ format: 'shootout', seatsPerTable: 2, roundBreakSeconds: 0 },
      ...{ prizes: { kind: 'percentages', basisPoints: [7500, 2500] } },
      ...{ bountyCents: 400, mysteryBounty: true },
    });
    room.startWorkers();
    for (const player of players) player.playBy(shove);
    const { before, after } = await strikeOutWinner(room, id);
    expect(results(before)).toEqual(['1:18', '2:6', '3:0', '3:0']);
    expect(results(after)).toEqual(['1:18', '2:3', '2:3', '4:0']);
    expect(before[0].bountiesCents).toBe(1600);
    expect(after[3]).toMatchObject({ status: 'disqualified', bountiesCents: 1600 });
  },
);

roomTest('with flights no prize falls to one who went out in a flight', async (room) => {
  const id = await room.event({
    ...{ format: 'flights', flightLevels: 1, actionSeconds: 600 },
    laterStarts: [1, 2].map((day) => ({ day, time: '20:00' })),
    prizes: { kind: 'percentages', basisPoints: [7500, 2500] },
  });
  for (const [index, userId] of (await room.members(4)).entries()) {
    ok(await register(room, { tournamentId: id, userId, flight: 1 + (index % 2) }));
    arrive(room, id, userId).playBy(shove);
  }
  ok(await room.act(id, { intent: 'start-now' }));
  room.startWorkers();
  for (const day of [0, 1]) {
    await expect.poll(async () => (await room.details(id)).days[day].state).toBe('over');
    ok(await room.act(id, { intent: 'set-next-start', startsAt: null }));
  }
  const { before, after, ladderCut } = await strikeOutWinner(room, id);
  expect(results(before)).toEqual(['1:30', '2:10', '3:0', '3:0']);
  expect([results(after), ladderCut]).toEqual([['1:40', '2:0', '2:0', '4:0'], true]);
});
