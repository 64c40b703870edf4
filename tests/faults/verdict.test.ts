import { expect, test } from 'vitest';
import { cardKeys, EventRecord, turnKey } from '../../bench/chaos/record';
import { findChargedOutages, findLosses } from '../../bench/chaos/verdict';
import { Hearsay } from '../../bench/partition/evidence';
import { direct } from '../../club/in-person/direct';
import { findProgress } from '../../db/in-person/draw';
import { findEntrants } from '../../db/play/entrants';
import { seatTopic } from '../../live/protocol';
import { roomTest, type CardRoom } from '../play/card-room';
import { gather, nextTurn } from '../play/player';

const confirmed = (playerId: string, kind = 'entry') => ({ playerId, kind, answer: 'confirmed' });

/** Given what was truly told, gives the losses that are found once that record has been changed. */
function verdictOn(room: CardRoom, id: string, tell: (record: EventRecord) => void) {
  return async (change = (_: EventRecord): unknown => null) => {
    const record = new EventRecord(id);
    tell(record);
    change(record);
    return (await findLosses(room, [record])).join('\n');
  };
}

roomTest('the verdict finds a lost action, a changed card and a clock that ran', async (room) => {
  const { id, players } = await gather(room, 2);
  room.startWorkers();
  const [first] = await nextTurn(players);
  const { seat, cards } = first.table().own;
  await first.send(first.command({ type: 'fold' }));
  await expect.poll(() => first.summary().handsPlayed).toBe(1);
  await room.floor(id, { type: 'cancel', refund: true });
  await room.settled(id);

  const fold = { action: { type: 'fold' }, sentAt: 0, acknowledgedAt: 1 };
  const lossesIf = verdictOn(room, id, (told) => {
    told.orders.push(...players.map(({ playerId }) => confirmed(playerId)));
    told.actions.set(turnKey(1, 0, first.playerId), fold);
    for (const key of cardKeys(1, seat, cards)) told.cards.add(key);
  });
  expect(await lossesIf()).toBe('');
  expect(await lossesIf((told) => told.actions.set(turnKey(2, 0, first.playerId), fold))).toMatch(
    /acknowledged action at hand 2/,
  );
  expect(await lossesIf((told) => told.actions.clear())).toMatch(/timed out/);
  expect(await lossesIf((told) => told.cards.add(cardKeys(1, seat, [cards[1]])[0]))).toMatch(
    /has changed/,
  );

  await room.db.sql`update tournament_progress set state = jsonb_set(state, '{now}', '590000')`;
  const span = { tournamentId: id, from: 0, to: 600_000 };
  expect(await findChargedOutages(room, span, [])).toEqual([]);
  expect(await findChargedOutages(room, span, [{ from: 300_000, to: 400_000 }])).toEqual([
    expect.stringMatching(/blinds/),
  ]);
});

roomTest('the verdict finds a lost or doubled purchase, act, prize or bounty', async (room) => {
  const id = await room.event({
    ...{ format: 'in_person', bountyCents: 400 },
    ...{ rebuySeconds: 3600, maxRebuys: 2, rebuyCents: 500, rebuyChips: 5000 },
  });
  await room.fill(id, 2);
  const [ann, bob] = await findEntrants(room.db.sql, [id]);
  room.startWorkers();
  const commands = [
    { type: 'draw' },
    { type: 'start' },
    { type: 'rebuy', entryId: bob.id },
    { type: 'bust-out', entryId: bob.id, by: [ann.id] },
    { type: 'confirm' },
  ];
  for (const command of commands) {
    const seen = (await findProgress(room.db.sql, id))?.inPerson.revision;
    const order = { key: command.type, seen, command };
    await expect.poll(async () => (await direct(room, room.adminId, id, order)).ok).toBe(true);
  }
  await room.settled(id);

  const rebuy = confirmed(bob.playerId, 'rebuy');
  const lossesIf = verdictOn(room, id, (told) => {
    told.orders.push(confirmed(ann.playerId), confirmed(bob.playerId), { ...rebuy });
    told.acts.push(...commands.map(({ type }) => type));
    told.standingActs.push(`rebuy ${bob.id}`, `bust-out ${bob.id}`);
    told.results.set(ann.id, { place: 1, prizeCents: 1700 });
    told.bounties.set(ann.id, 800);
  });
  expect(await lossesIf()).toBe('');
  expect(await lossesIf((told) => (told.orders[2].answer = 'unknown'))).toBe('');
  const cases: [(told: EventRecord) => unknown, RegExp][] = [
    [(told) => told.orders.push(rebuy), /rebuy .* confirmed 2 times, and is stored 1/],
    [(told) => (told.orders[2].answer = 'refused'), /rebuy .* confirmed 0 times, and is charged 1/],
    [(told) => told.orders.shift(), /entry .* confirmed 0 times, and is stored 1/],
    [(told) => told.acts.push('rebuy'), /logged acts/],
    [(told) => told.acts.pop(), /logged acts/],
    [(told) => told.standingActs.shift(), /acts that stand/],
    [(told) => told.results.set(ann.id, { place: 1, prizeCents: 850 }), /has place 1 and 1700/],
    [(told) => told.results.set(bob.id, { place: 1, prizeCents: 0 }), /has place 2/],
    [(told) => told.bounties.set(bob.id, 400), /won 400 cents in bounties, and was paid 0/],
  ];
  for (const [change, found] of cases) expect(await lossesIf(change)).toMatch(found);
});

test('a player who hears a replaced dealer after its successor is noticed', () => {
  const hearsay = new Hearsay();
  const hear = (playerId: string, seq: number) =>
    hearsay.hear({ type: 'seat', topic: seatTopic('event'), seq }, playerId);
  hear('Ann', 2e9 + 1);
  hear('Ann', 0);
  hear('Bob', 1e9 + 7);
  expect([...hearsay.problems]).toEqual([]);
  hear('Ann', 1e9 + 7);
  expect([...hearsay.problems]).toEqual(['In event: Ann heard the dealer of epoch 1 after 2.']);
  expect(hearsay.dealerOf('event').epoch).toBe(2);
});
