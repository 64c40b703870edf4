import { describe, expect, test } from 'vitest';
import { act } from '../../../engine/hand/act';
import { andThen, attempt, checkDown, play } from './play';

const deep = (count: number) => Array(count).fill(10_000).join(' ');

describe('the order of play', () => {
  test.each([3, 4, 5, 6, 7, 8, 9, 10])(
    'with %i players the big blind is last to speak',
    (count) => {
      const limped = play(deep(count), 'call '.repeat(count - 1));
      expect(play(deep(count)).hand.toAct.seat).toBe(count === 3 ? 1 : 4);
      expect(limped.turn).toBe('3: check, raise 200-10000');
      expect(andThen(limped, 'check').turn).toBe('2: check, raise 100-9900');
    },
  );

  test('heads-up the button posts the small blind, and acts first before the flop only', () => {
    expect(play('1000 1000')).toMatchObject({
      stacks: [950, 900],
      turn: '1: call 50, raise 200-1000',
    });
    expect(play('1000 1000', 'call check').turn).toBe('2: check, raise 100-900');
  });

  test('with a dead small blind only the big blind posts', () => {
    const positions = { button: 1, smallBlind: 2, bigBlind: 3 };
    expect(play('1000 - 1000 1000', '', '', { positions })).toMatchObject({
      stacks: [1000, 900, 1000],
      turn: '4: call 100, raise 200-1000',
    });
  });

  test('with a dead button the seat before it acts last', () => {
    const positions = { button: 1, smallBlind: 2, bigBlind: 3 };
    const hand = play('- 1000 1000 1000', 'call call check check check', '', { positions });
    expect([hand.hand.phase, hand.turn]).toEqual(['flop', '4: check, raise 100-900']);
  });

  test('nobody is asked to act when no opponent can put in another chip', () => {
    expect(play('1000 40 1000', 'fold').turn).toBe('nobody');
  });

  test('a big blind all-in on the blind still has to be called', () => {
    expect(play('1000 100').turn).toBe('1: call 50');
  });
});

describe('antes', () => {
  const bigBlindAnte = { small: 500, big: 1000, ante: 1000, anteKind: 'big-blind' } as const;

  test('an ante from each is paid before the blind', () => {
    const { hand } = play('1000 1000 60', '', '', { ante: 25 });
    expect(hand.events.filter((event) => event.type === 'posted' && event.seat === 3)).toEqual([
      { type: 'posted', seat: 3, post: 'ante', chips: 25 },
      { type: 'posted', seat: 3, post: 'big-blind', chips: 35 },
    ]);
  });

  test('a player short of the ante wins only as much from each', () => {
    const hand = play('10:AsAh 1000:KsKh 1000:QsQh', 'call check', '2c7d9hJc3d', { ante: 25 });
    expect(checkDown(hand).stacks).toEqual([30, 1105, 875]);
  });

  test('a big-blind ante is paid after the blind', () => {
    const { hand } = play('9000 9000 1300', '', '', bigBlindAnte);
    expect(hand.events.filter((event) => event.type === 'posted' && event.seat === 3)).toEqual([
      { type: 'posted', seat: 3, post: 'big-blind', chips: 1000 },
      { type: 'posted', seat: 3, post: 'ante', chips: 300 },
    ]);
  });

  test('at 500/1,000/1,000 an all-in for 300 against the big blind can win 1,900', () => {
    const hand = play('300:AsAh 9000 9000:KsKh', 'allin fold', '2c7d9hJc3d', bigBlindAnte);
    expect(hand.stacks).toEqual([1900, 8500, 7900]);
  });

  test('an ante never counts towards a bet', () => {
    expect(play('1000 1000 1000', '', '', { ante: 25 }).turn).toBe('1: call 100, raise 200-975');
    const raised = play('9000 9000 9000', 'raise2000 fold', '', bigBlindAnte);
    expect(raised.turn).toBe('3: call 1000, raise 3000-8000');
  });

  test('a short big blind leaves the full blind to call', () => {
    expect(play('1000 1000 30').turn).toBe('1: call 100, raise 200-1000');
  });

  test('nobody calls more than an opponent can match', () => {
    expect(play('1000 80 30').turn).toBe('1: call 80');
  });
});

describe('the minimum raise', () => {
  test('after 600, 1,600 and 3,600 it is 5,600', () => {
    const hand = play(deep(4), 'call call call check  bet600 raise1600 raise3600');
    expect(hand.turn).toBe('1: call 3600, raise 5600-9900');
    expect(attempt(hand, 'raise5599')).toBe('raise-too-small');
    expect(attempt(hand, 'raise5600')).toBeNull();
  });

  test('at 50/100, after an all-in of 150, it is 250', () => {
    expect(play('150 1000 1000', 'allin').turn).toBe('2: call 100, raise 250-1000');
  });

  test('it is the big blind again on each street', () => {
    expect(play(deep(2), 'raise900 call').turn).toBe('2: check, raise 100-9100');
  });

  test('all-in for less is allowed', () => {
    expect(play('1000 420 1000', 'raise400').turn).toBe('2: call 350, raise 420-420');
  });
});

describe('reopening the betting', () => {
  // On the flop A, B, C, D and E are seats 2, 3, 4, 5 and 1.
  const twoShortAllIns = () =>
    play('1000 1000 225 1000 300', 'call call call call check  bet100 allin call allin call');

  test('two short all-ins that make a full raise reopen it for the bettor', () => {
    expect(twoShortAllIns().turn).toBe('2: call 100, raise 300-900');
  });

  test('they do not reopen it for a player who called the first', () => {
    const hand = andThen(twoShortAllIns(), 'call');
    expect(hand.turn).toBe('4: call 75');
    expect(attempt(hand, 'raise400')).toBe('betting-not-reopened');
  });

  test('a full raise reopens it for everybody', () => {
    expect(andThen(twoShortAllIns(), 'raise300').turn).toBe('4: call 175, raise 400-900');
  });

  test('a short all-in leaves those who have not acted free to raise', () => {
    const hand = play('1000 150 1000', 'call allin');
    expect(hand.turn).toBe('3: call 50, raise 250-1000');
    expect(andThen(hand, 'call').turn).toBe('1: call 50');
  });

  test('a bet of less than the big blind does not reopen it for one who checked', () => {
    expect(play('1000 1000 130', 'call call check  check allin call').turn).toBe('2: call 30');
  });
});

describe('a refusal names its cause', () => {
  test.each([
    ['1000 1000', '', 'check', 'cannot-check'],
    ['1000 1000', 'call', 'call', 'nothing-to-call'],
    ['1000 1000', '', 'raise1001', 'raise-too-large'],
    ['1000 1000', '', 'raise200.5', 'raise-not-whole'],
    ['500 1000', 'allin', 'raise1000', 'nobody-to-raise'],
  ])('%s, %j: %s is %s', (players, actions, action, refusal) => {
    expect(attempt(play(players, actions), action)).toBe(refusal);
  });

  test('acting out of turn', () => {
    expect(act(play('1000 1000').hand, 2, { type: 'fold' })).toBe('not-your-turn');
  });
});
