import { describe, expect, test } from 'vitest';
import type { Rules } from '../../../engine/event/rules';
import { sitIn, sitOut } from '../../../engine/tournament/hands/presence';
import { setStacks, TestEvent } from './test-event';

const headsUp = (rules: Partial<Rules> = {}) => new TestEvent(2, { actionMs: 20_000, ...rules });
const moves = (event: TestEvent) => event.openHand(0).hand.steps;

/** Folds until it is the player's turn in a new hand. */
function toNextTurnOf(event: TestEvent, player: unknown): void {
  do event.play(0);
  while (event.toAct(0) !== player);
}

describe('the action clock and the time bank', () => {
  test('a player has 20 seconds and then 30 more, and then folds and sits out', () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    event.wait(19_999);
    expect(event.openHand(0).turn.clock).toBe('action');
    event.wait(30_000);
    expect(event.openHand(0).turn.clock).toBe('time-bank');
    event.wait(1);
    expect(moves(event)).toEqual(['fold']);
    expect(player.notes.sittingOut).toBe('timed-out');
  });

  test('a player who runs out of time checks if that is free', () => {
    const event = headsUp().begin();
    event.act(0, { type: 'call' });
    event.wait(50_000);
    expect(moves(event)).toEqual(['call', 'check']);
  });

  test('the bank keeps what was not used, and is full again at the next level', () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    event.wait(32_000);
    toNextTurnOf(event, player);
    expect(event.openHand(0).turn.timeBankMs).toBe(18_000);
    event.floor({ type: 'set-level', level: 2 });
    toNextTurnOf(event, player);
    expect(event.openHand(0).turn.timeBankMs).toBe(30_000);
  });

  test("time used as a level ends is not taken from the next level's bank", () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    event.floor({ type: 'set-level', level: 1, remainingMs: 45_000 });
    event.wait(49_000);
    toNextTurnOf(event, player);
    expect(event.openHand(0)).toMatchObject({ level: 2, turn: { timeBankMs: 30_000 } });
  });
});

describe('sitting out', () => {
  test('one who sits out posts blinds and is folded at once, until they return', () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    sitOut(event.t, player.playerId);
    expect(moves(event)).toEqual(['fold']);
    event.play(0);
    event.act(0, { type: 'call' });
    expect(moves(event)).toEqual(['call', 'fold']);
    sitIn(event.t, player.playerId);
    event.play(0);
    expect(player.stack).toBe(10_000 - 25 - 50);
    expect(event.toAct(0)).toBe(player);
  });

  test('sitting out on a turn checks if that is free, and folds from the next turn on', () => {
    const event = headsUp().begin();
    event.act(0, { type: 'call' });
    const player = event.toAct(0);
    const { hand } = event.openHand(0);
    sitOut(event.t, player.playerId);
    expect([hand.steps, player.notes.sittingOut]).toEqual([['call', 'check'], 'chosen']);
    event.wait(5000);
    expect(hand.steps.filter((step) => step === 'fold')).toHaveLength(1);
  });

  test('one who sits out still contests a pot when all-in', () => {
    const event = headsUp();
    const [away, other] = event.at(0);
    setStacks([away], 20);
    sitOut(event.t, away.playerId);
    event.begin().play(0, [away, other]);
    expect(away.stack).toBe(40);
  });
});

describe('a disconnection', () => {
  test('gives extra time before the bank, up to a cap for the event', () => {
    const event = headsUp({ disconnectMs: 40_000 }).begin();
    const player = event.toAct(0);
    const extraMs = [1, 2, 3].map(() => {
      event.connect(player, false);
      event.wait(20_000);
      const { clock, startedAt, endsAt } = event.openHand(0).turn;
      const ms = clock === 'disconnect' ? endsAt - startedAt : 0;
      event.wait(ms);
      event.connect(player);
      toNextTurnOf(event, player);
      return ms;
    });
    expect(extraMs).toEqual([30_000, 10_000, 0]);
  });

  test('that caused a sit-out ends it by reconnecting', () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    event.connect(player, false);
    event.wait(80_000);
    expect(player.notes.sittingOut).toBe('disconnected');
    event.connect(player);
    expect(player.notes.sittingOut).toBeNull();
  });

  test('does not end a sit-out that the player chose', () => {
    const event = headsUp().begin();
    const player = event.toAct(0);
    sitOut(event.t, player.playerId);
    event.connect(player, false);
    event.connect(player);
    expect(player.notes.sittingOut).toBe('chosen');
  });
});
