import { describe, expect, test } from 'vitest';
import { show } from '../../../engine/hand/act';
import { checkDown, play, type Played } from './play';

const DRY = '2c7d9h3c4d';
const ROYAL = 'AdKdQdJdTd';

describe('pots', () => {
  test('a short all-in wins the main pot only', () => {
    const hand = play('200:AsAh 1000:KsKh 1000:QsQh', 'allin raise300 call', DRY);
    expect(checkDown(hand).stacks).toEqual([600, 900, 700]);
  });

  test('all-ins of 100, 200, 300 and 400, the shorter the better, get 400, 300, 200 and 100', () => {
    const hand = play('100:AsAh 200:KsKh 300:QsQh 400:JsJh', 'allin allin allin allin', DRY);
    expect(hand.stacks).toEqual([400, 300, 200, 100]);
  });

  test('an all-in player still contests the main pot when the others bet on and fold', () => {
    const hand = play('200:AsAh 1000:KsKh 1000:QsQh', 'allin call call  bet300 fold', DRY);
    expect(hand.stacks).toEqual([600, 800, 800]);
  });

  test('folded chips fall into the pots, and make no new one', () => {
    const actions = 'allin raise500 call  bet400 fold';
    const { hand, stacks } = play('200:AsAh 1000:KsKh 1000:QsQh', actions, DRY);
    expect(hand.awards.map(({ contenders }) => contenders)).toEqual([[2, 1], [2]]);
    expect(stacks).toEqual([600, 1100, 500]);
  });

  test('uncalled chips go back', () => {
    const { hand, stacks } = play('1000 1000 1000', 'raise700 fold fold');
    expect(hand.events).toContainEqual({ type: 'returned', seat: 1, chips: 600 });
    expect(stacks).toEqual([1150, 950, 900]);
  });

  test('so does the part of an ante that nobody matched', () => {
    expect(play('1000:KsKh 10:AsAh', '', DRY, { ante: 25 }).stacks).toEqual([990, 20]);
  });

  test('odd chips go one each from the button’s left', () => {
    const hand = play('100 100 100 100', 'call call fold check', ROYAL, { small: 2, big: 3 });
    expect(checkDown(hand).stacks).toEqual([100, 98, 101, 101]);
  });

  test('each pot is split separately, with its own odd chip', () => {
    const players = '200:AsKh 200:AhKs 101:QsJh 200:QhJs 101:Ts8h';
    const hand = play(players, 'allin allin allin allin allin', DRY);
    expect(hand.stacks).toEqual([400, 402, 0, 0, 0]);
  });

  test('a player with nothing left is busted, and one who gets chips back is not', () => {
    const { hand } = play('500:KsKh 300:AsAh 300:QsQh', 'allin allin allin', DRY);
    const statuses = Object.fromEntries(hand.players.map(({ seat, status }) => [seat, status]));
    expect(statuses).toEqual({ 1: 'active', 2: 'active', 3: 'busted' });
  });
});

describe('the showdown', () => {
  const reveals = ({ hand }: Played) =>
    hand.events
      .flatMap((event) => {
        if (event.type === 'board') return event.street;
        return ['shown', 'mucked'].includes(event.type) ? `${event.type}${event.seat}` : [];
      })
      .join(' ');
  const players = '1000:AsAh 1000:KsKh 1000:QsQh';
  const toTheRiver = `call call check ${'check '.repeat(6)}`;

  test('with an all-in and no more betting, all hands turn up before the board', () => {
    expect(reveals(play(players, 'allin allin fold', DRY))).toBe('shown1 shown2 flop turn river');
  });

  test('while others can still bet, an all-in hand stays down, and then nobody may muck', () => {
    const hand = play('200:AsAh 1000:KsKh 1000:QsQh', 'allin call call', DRY);
    expect(reveals(checkDown(hand))).toBe('flop turn river shown2 shown3 shown1');
  });

  test('the river’s last aggressor shows first, and beaten hands muck', () => {
    const hand = play(players, `${toTheRiver} check bet100 raise200 call call`, DRY);
    expect(reveals(hand)).toBe('flop turn river shown1 mucked2 mucked3');
  });

  test('after a checked river the first seat left of the button shows, whoever bet before', () => {
    const hand = checkDown(play(players, 'call call check  check check bet100 call call', DRY));
    expect(reveals(hand)).toBe('flop turn river shown2 mucked3 shown1');
  });

  test('a hand that ties is shown', () => {
    expect(reveals(checkDown(play('1000 1000', 'call', ROYAL)))).toMatch(/shown2 shown1$/);
  });

  test('a winner by folds need not show, and may once', () => {
    const won = play(players, 'raise300 fold fold');
    expect(reveals(won)).toBe('');
    expect(won.hand.awards[0].winners).toEqual([{ seat: 1, chips: 250, hand: null }]);
    expect([show(won.hand, 1), show(won.hand, 1)]).toEqual([null, 'nothing-to-show']);
    expect(reveals(won)).toBe('shown1');
  });

  test('nobody shows while the hand is live', () => {
    expect(show(play(players, 'fold').hand, 1)).toBe('hand-not-over');
  });
});
