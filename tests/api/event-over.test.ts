import { expect, test } from 'vitest';
import type { FloorAct } from '../../club/floor/acts';
import { findListing } from '../../db/tournaments/listing';
import { inHours } from '../db/club';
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

test('every act on an event that has ended is told that it is over', async () => {
  const id = await club.event();
  const [[memberId], outsider] = [await club.fill(id, 2), await club.member()];
  await club.cancel(id);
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
    { intent: 'set-break', minutes: 1 },
    { intent: 'extend', minutes: 5 },
    { intent: 'disqualify', memberId },
    { intent: 'announce', text: 'Pizza' },
    { intent: 'raise-guarantee', guarantee: 100_000 },
    { intent: 'cancel', how: 'refund' },
    { intent: 'cancel', how: 'pay-out' },
  ];
  for (const act of acts) expect((await club.act(id, act)).refusal, act.intent).toBe('event-over');
});
