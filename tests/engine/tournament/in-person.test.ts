import { expect, test } from 'vitest';
import { orderRefusal } from '../../../engine/tournament/in-person/check';
import type { NightCommand, Timing } from '../../../engine/tournament/in-person/commands';
import { recordOrder } from '../../../engine/tournament/in-person/record';
import { viewSummary } from '../../../engine/tournament/views/snapshots';
import { HOUR_MS, MINUTE_MS } from '../../../engine/units';
import { TestEvent } from './test-event';

function afterOutage(ms: number, started = true) {
  const { t } = new TestEvent(4, { format: { kind: 'in_person' } });
  if (started) recordOrder(t, { key: 'start', seen: 0, command: { type: 'start' } });
  t.format.afterDowntime(t, ms);
  const outage = t.journal.feed.find(({ event }) => event.type === 'outage')?.event;
  const { pause, level } = viewSummary(t);
  return { pause, level: level.level, ranOn: outage?.ranOn };
}

test('the clock catches up on an outage of up to an hour, and after a longer one waits', () => {
  expect(afterOutage(HOUR_MS)).toMatchObject({ pause: null, ranOn: true });
  expect(afterOutage(HOUR_MS).level).toBeGreaterThan(2);
  expect(afterOutage(HOUR_MS + 1)).toEqual({ pause: 'admin', level: 1, ranOn: false });
});

test('an outage does not start a clock that was waiting for the director', () => {
  expect(afterOutage(30 * MINUTE_MS, false)).toEqual({
    pause: 'starting',
    level: 1,
    ranOn: undefined,
  });
});

/** Seven players, 0 to 6, whose ladder is 21.00, 12.60 and 8.40, with progressive bounties of 4. */
function openNight(seatsPerTable = 9) {
  const bounty = { kind: 'progressive', cents: 400 } as const;
  const event = new TestEvent(7, {
    format: { kind: 'in_person' },
    bounty,
    maxReEntries: 1,
    seatsPerTable,
  });
  const { t } = event;
  const id = (index: number) => t.entries[index].id;
  const view = () => viewSummary(t).inPerson;
  let sent = 0;
  function send(command: NightCommand, paid = {}) {
    const order = { key: String(++sent), seen: view().revision, command };
    const refusal = orderRefusal(t, order);
    if (!refusal) recordOrder(t, order, paid);
    return refusal;
  }
  send({ type: 'start' });
  return {
    ...{ t, id, view, send },
    bust(...pairs: [out: number, by: number][]) {
      for (const [out, by] of pairs)
        expect(send({ type: 'bust-out', entryId: id(out), by: [id(by)] })).toBeNull();
    },
    went: (out: number, when: Timing['when'], other: number) =>
      send({ type: 'correct', entryId: id(out), went: { when, entryId: id(other) } }),
    by: (out: number, by: number) => send({ type: 'correct', entryId: id(out), by: [id(by)] }),
    places: () => view().entries.map(({ place }) => place),
    /** The feed's bust-outs that are not struck out. */
    told() {
      const { feed } = t.journal;
      const struck = feed.flatMap(({ event }) => (event.type === 'undone' ? event.items : []));
      return feed
        .filter(({ number, event }) => event.type === 'bust-out' && !struck.includes(number))
        .map(({ event }) => [event.place, event.tied, event.bountyCents]);
    },
  };
}

test('a bust-out that is recorded again can be put back in its place', () => {
  const night = openNight();
  night.bust([6, 5], [5, 0], [4, 0]);
  night.send({ type: 'undo', act: night.view().acts[1].number });
  // Player 5's head had grown by the undone knockout, so the feed tells their bust-out again.
  expect(night.told()).toEqual([
    [5, false, 400],
    [7, false, 400],
  ]);

  night.bust([6, 1]);
  expect(night.went(6, 'before', 5)).toBeNull();
  night.bust([3, 0]);
  expect(night.places()).toEqual([null, null, null, 4, 5, 6, 7]);
  expect(night.told().map(([place]) => place)).toEqual([7, 6, 5, 4]);
});

test('who did it is corrected in place, and every later bounty follows', () => {
  const night = openNight();
  night.bust([6, 0], [5, 1]);
  expect([night.by(6, 5), night.by(5, 6), night.by(5, 5)]).toEqual([
    null,
    'winner-out-first',
    'winner-not-seated',
  ]);
  expect(
    night
      .view()
      .entries.map(({ bountyCents }) => bountyCents)
      .slice(0, 2),
  ).toEqual([400, 700]);
  expect(night.told()).toEqual([
    [7, false, 400],
    [6, false, 600],
  ]);
  expect([night.went(6, 'after', 5), night.went(6, 'with', 5), night.went(6, 'after', 4)]).toEqual([
    'winner-out-first',
    'winner-out-first',
    'not-out',
  ]);
});

test('equal stacks that go out in one hand tie, and share their places’ prizes', () => {
  const night = openNight();
  night.bust([6, 0], [5, 0], [4, 0], [3, 0], [2, 0], [1, 0]);
  expect(night.went(3, 'with', 2)).toBeNull();
  const result = () => night.view().result.map(({ place, prizeCents }) => [place, prizeCents]);
  expect(result().slice(1, 5)).toEqual([
    [2, 1260],
    [3, 420],
    [3, 420],
    [5, 0],
  ]);
  expect(night.told().slice(-2)).toEqual([
    [3, true, 400],
    [3, true, 400],
  ]);

  night.went(3, 'after', 2);
  expect(night.places().slice(2, 4)).toEqual([4, 3]);
});

test('a correction crosses neither a deal nor the player’s own re-entry', () => {
  const night = openNight();
  night.bust([6, 0], [5, 0]);
  const { playerId, name } = night.t.entries[6];
  night.send(
    { type: 'enter' },
    { entrant: { id: 'again', order: 99, playerId, name, bot: false } },
  );
  night.bust([7, 0]);
  expect([night.went(7, 'before', 6), night.went(6, 'with', 7)]).toEqual([
    're-entry-out-first',
    're-entry-out-first',
  ]);

  const counts = [0, 1, 2, 3, 4].map((index) => ({ entryId: night.id(index), chips: 100 }));
  expect(night.send({ type: 'deal', counts, method: 'equal', playForCents: 100 })).toBeNull();
  night.bust([4, 0]);
  expect([night.went(4, 'before', 5), night.went(5, 'before', 6)]).toEqual(['deal-stands', null]);
});

test('a latecomer opens the table that was broken, not one that the hall may not have', () => {
  const night = openNight(6);
  night.bust([6, 0]);
  const { table } = night.view().due;
  expect(night.send({ type: 'break-table', table })).toBeNull();
  const broken = night.view().acts.at(-1).number;
  night.send(
    { type: 'enter' },
    { entrant: { id: 'late', order: 99, playerId: 'late', name: 'Late', bot: false } },
  );
  expect(night.view().tables).toEqual([1, 2]);
  expect(night.send({ type: 'undo', act: broken })).toBe('table-in-use');
});
