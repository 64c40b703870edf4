import { expect } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { register } from '../../club/entries/register';
import { roomTest, type CardRoom } from '../play/card-room';
import { inHours, ok } from './club';

const MAX_AUDITS = 5000;
const QUICK = {
  startingStack: 300,
  seatsPerTable: 3,
  actionSeconds: 1,
  timeBankSeconds: 0,
  disconnectSeconds: 0,
};

/** Audits again and again until the event is settled, with `meanwhile` between the audits. */
async function auditThroughout(
  room: CardRoom,
  id: string,
  pace: number,
  meanwhile: () => Promise<unknown>,
) {
  room.startWorkers(pace);
  for (let audits = 0; audits < MAX_AUDITS; audits++) {
    const event = await room.details(id);
    await room.expectSound();
    if (event?.settled) return event;
    // Play would wait for the members, who never come to the table.
    await room.floor(id, { type: 'resume' });
    await meanwhile();
  }
  return expect.fail('The event did not end');
}

roomTest(
  'a satellite adds up at every moment, with re-entries and a disqualification',
  async (room) => {
    const targetId = await room.event({ buyInCents: 5000, startsAt: inHours(5) });
    const late = { lateRegSeconds: 2, maxReEntries: 2 };
    const id = await room.dueEvent({
      ...QUICK,
      ...late,
      type: 'SATELLITE',
      targetId,
      guaranteedSeats: 6,
    });
    const [cheat, ...members] = await room.fill(id, 5);
    ok(await addBots(room, id, 20));

    const event = await auditThroughout(room, id, 0, async () => {
      await room.floor(id, { type: 'disqualify', playerId: cheat });
      for (const userId of members) await register(room, { tournamentId: id, userId });
    });
    expect(event.status).toBe('completed');
  },
);

for (const refund of [true, false]) {
  roomTest(
    `so does an event that loses its no-shows and is cancelled (refund: ${refund})`,
    async (room) => {
      const id = await room.dueEvent({
        ...QUICK,
        startingStack: 1_000_000,
        lateRegSeconds: 1,
        removeNoShows: true,
        guaranteeCents: 50_001,
      });
      await room.fill(id, 2);
      ok(await addBots(room, id, 20));

      const event = await auditThroughout(room, id, 0.02, async () => {
        if ((await room.details(id))?.entries === 20)
          await room.floor(id, { type: 'cancel', refund });
      });
      expect(event).toMatchObject({ status: 'cancelled', entries: 20 });
    },
  );
}
