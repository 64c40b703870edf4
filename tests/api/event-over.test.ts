import { expect, test } from 'vitest';
import type { FloorAct } from '../../app/floor/acts.server';
import { performAct } from '../../app/floor/perform.server';
import { cancelBeforeStart } from '../../db/tournaments/cancel';
import { findListing } from '../../db/tournaments/details';
import { inHours, ok } from '../db/club';
import { useApi } from './api-room';

const api = useApi();
const { club } = api;

test.each(['registering', 'running'])(
  'of cancellations at once, one ends an event that is %s',
  async (status) => {
    const id = await club.event({ actionSeconds: 600 });
    await club.fill(id, 2);
    if (status === 'running') {
      await api.ok(`POST /tournaments/${id}/actions`, { body: { action: 'start_now' } });
      await expect
        .poll(async () => (await findListing(club.db.sql, id)).status)
        .not.toBe('registering');
      await expect
        .poll(() =>
          api.outcome(`POST /tournaments/${id}/actions`, {
            token: api.admin,
            body: { action: 'pause' },
          }),
        )
        .toBe('200');
    }
    const cancel = () =>
      api.outcome(`POST /tournaments/${id}/cancellation`, {
        token: api.admin,
        body: { how: 'refund' },
      });
    const outcomes = await Promise.all(Array.from({ length: 6 }, cancel));
    expect(outcomes.sort()).toEqual(['200', ...Array(5).fill('409 event_over')]);
  },
);

test('every act on an event that has ended since it was read is told that it is over', async () => {
  const id = await club.event();
  const [[memberId], outsider] = [await club.fill(id, 2), await club.member()];
  const read = await findListing(club.db.sql, id);
  ok(await cancelBeforeStart(club.db, id, 'admin'));
  const acts: FloorAct[] = [
    { intent: 'start-now' },
    { intent: 'delay', minutes: 5 },
    { intent: 'move', startsAt: inHours(2) },
    { intent: 'register', memberId: outsider },
    { intent: 'unregister', memberId },
    { intent: 'add-bots', count: 1 },
    { intent: 'mute', memberId },
    { intent: 'unmute', memberId },
    { intent: 'pause' },
    { intent: 'resume' },
    { intent: 'set-level', level: 2, minutes: null },
    { intent: 'extend', minutes: 5 },
    { intent: 'disqualify', memberId },
    { intent: 'announce', text: 'Pizza' },
    { intent: 'raise-guarantee', guarantee: 100_000 },
    { intent: 'cancel', how: 'refund' },
    { intent: 'cancel', how: 'pay-out' },
  ];
  const staff = { id: club.adminId, name: 'Owner' };
  for (const status of ['registering', 'running'] as const) {
    const desk = { db: club.db, bus: api.bus, staff, event: { ...read, status } };
    for (const act of acts) {
      expect(await performAct(desk, act), `${act.intent} when ${status}`).toBe('event-over');
    }
  }
});
