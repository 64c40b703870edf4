import { describe, expect, test } from 'vitest';
import { intervalOf } from '../../../bench/bots/interval';
import { playRound } from '../../../bench/bots/match';
import { STRATEGIES } from '../../../bench/bots/strategies';
import { decide } from '../../../engine/bots/decide';
import { pressureOn, worth, type Prospects } from '../../../engine/bots/hard/prospects';
import { emptyRead, noteHand, type Read } from '../../../engine/bots/hard/reads';
import { BOT_LEVELS, BOT_STYLES, USUAL_PERSONA, type Persona } from '../../../engine/bots/persona';
import { playAs } from '../../../engine/bots/play-as';
import { CARDS } from '../../../engine/cards/card';
import { shuffled } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { GAMES } from '../../../engine/event/kinds';
import type { Hand } from '../../../engine/hand/hand';
import { viewHand } from '../../../engine/hand/view';
import { icmEquities } from '../../../engine/prizes/icm';
import { Simulation } from '../../../engine/simulation/simulation';
import { botAction, prospectsAt } from '../../../engine/tournament/hands/bot-turn';
import { checkDown, play } from '../hand/play';
import { TestEvent } from '../tournament/test-event';
import { playHands, statisticsOf, type Strategy } from './practice-table';

const HARD: Persona = { level: 'hard', style: 'balanced' };
const NOBODY = { players: 0, chips: 0 };

/** Below the hard level, a bot looks at nothing but its view. */
const strategyOf =
  (persona: Persona): Strategy =>
  (view, legal, random) =>
    playAs(persona, { view }, legal, random);

function moveIn(hand: Hand, told: { read?: Read; prospects?: Prospects } = {}, seed = 1) {
  const { setup, events, legal } = hand;
  const sight = { setup, events, view: viewHand(hand, legal.seat), readOf: () => told.read };
  return playAs(HARD, { ...sight, prospects: told.prospects ?? null }, legal, seededRandom(seed))
    .type;
}

/** Of the player in `seat`, who has played this hand so many times. */
function readAfter(times: number, { hand }: { hand: Hand }, seat: number): Read {
  const read = emptyRead();
  for (let seen = 0; seen < times; seen++) {
    noteHand(hand.setup, hand.events, (each) => (each === seat ? read : emptyRead()));
  }
  return read;
}

test('a medium, balanced bot is the usual one, move for move', () => {
  const steps = (strategy: Strategy) =>
    playHands(new Array(6).fill(strategy), 40, 100).map((hand) => hand.steps);
  expect(steps(strategyOf(USUAL_PERSONA))).toEqual(steps(decide));
});

test('each style shows in a tracker’s figures, and an easy bot is loose and passive', () => {
  const figures = (persona: Partial<Persona>) =>
    statisticsOf(
      playHands(new Array(6).fill(strategyOf({ ...USUAL_PERSONA, ...persona })), 60, 400),
    );
  const [usual, tight, loose, aggressive, passive] = BOT_STYLES.map((style) => figures({ style }));
  const easy = figures({ level: 'easy' });
  expect(tight.played).toBeLessThan(0.8 * usual.played);
  expect(loose.played).toBeGreaterThan(1.25 * usual.played);
  expect(aggressive.aggression).toBeGreaterThan(1.2 * usual.aggression);
  expect(passive.aggression).toBeLessThan(0.8 * usual.aggression);
  expect(easy.played).toBeGreaterThan(1.5 * usual.played);
  expect(easy.aggression).toBeLessThan(0.8 * usual.aggression);
});

test.each(GAMES)(
  'bots of every level and style play an event of %s to its end, the same from a seed',
  (game) => {
    const standings = (level: Persona['level']) => {
      const simulation = new Simulation({
        ...{
          seed: 3,
          players: 11,
          seatsPerTable: 6,
          lateEntries: 0,
          reEntries: 0,
          lateRegistrationMs: 0,
        },
        ...{ buyInCents: 1000, guaranteeCents: 0, prizes: { kind: 'standard' } },
        bounty: { kind: 'progressive', cents: 400 },
        games: { game, rotation: [] },
        bots: { level, style: 'mixed' },
      });
      while (!simulation.ended) simulation.tick();
      return simulation
        .standings()
        .map(({ player }) => player)
        .join();
    };
    const played = BOT_LEVELS.map(standings);
    expect(new Set(played).size).toBe(3);
    expect(standings('hard')).toBe(played[2]);
  },
);

describe('the hard bot', () => {
  test('beats the strategy that beats the usual one', () => {
    const rate = (persona: Persona, rounds: number) => {
      const match = {
        persona,
        strategy: STRATEGIES.bully,
        game: 'holdem',
        seats: 2,
        depth: 60,
        hands: 100,
      };
      return intervalOf(Array.from({ length: rounds }, (_, seed) => playRound(match, seed)));
    };
    const [usual, hard] = [rate(USUAL_PERSONA, 25), rate(HARD, 5)];
    expect(usual.mean + usual.margin).toBeLessThan(0);
    expect(hard.mean - hard.margin).toBeGreaterThan(0);
  });

  test('calls an all-in more lightly from somebody who keeps moving in', () => {
    const { hand } = play('4000 4000:Kd9s', 'allin');
    expect(moveIn(hand)).toBe('fold');
    expect(moveIn(hand, { read: readAfter(20, play('4000 4000', 'allin fold'), 1) })).toBe('call');
  });

  test('bluffs a player who folds, and not one who always calls', () => {
    const toRiver = 'call check check check check check check';
    const { hand } = play('4000:3c2d 4000', toRiver, 'KsJh8d7s9c');
    const read = (reply: string) =>
      readAfter(30, checkDown(play('4000 4000', `${toRiver} bet150 ${reply}`)), 2);
    expect(moveIn(hand, { read: read('fold') })).toBe('raise');
    expect(moveIn(hand, { read: read('call') })).toBe('check');
  });

  test('folds on the bubble what it would call for chips, and calls for a bounty what it would fold', () => {
    const bubble = {
      prizesCents: [500, 500, 500],
      elsewhere: { players: 1, chips: 100 },
      bountyChips: () => 0,
    };
    const strong = play('9000 5000 1000:AsQd', 'allin fold').hand;
    expect([moveIn(strong), moveIn(strong, { prospects: bubble })]).toEqual(['call', 'fold']);

    const bounty = { prizesCents: [], elsewhere: NOBODY, bountyChips: () => 5000 };
    const weak = play('1000 5000 5000:8s5d', 'allin fold').hand;
    expect([moveIn(weak), moveIn(weak, { prospects: bounty })]).toEqual(['fold', 'call']);
  });

  test('values a stack within a point of the exact ICM, also with players at other tables', () => {
    const prizesCents = [5000, 3000, 2000];
    const stacks = [6000, 300, 2500, 1200, 2000, 2000, 2000];
    const exact = icmEquities(prizesCents, stacks);
    for (const [index, stack] of stacks.slice(0, 4).entries()) {
      const others = stacks.toSpliced(index, 1);
      const here = worth(stack, others, { prizesCents, elsewhere: NOBODY });
      const apart = worth(stack, others.slice(0, 3), {
        prizesCents,
        elsewhere: { players: 3, chips: 6000 },
      });
      expect(Math.abs(here - exact[index])).toBeLessThan(50);
      expect(Math.abs(apart - exact[index])).toBeLessThan(100);
    }
  });

  test('feels the bubble of a large field, and nothing far from it', () => {
    const prizesCents = Array.from(
      { length: 150 },
      (_, place) => 2000 + Math.round(60_000 / (place + 1)),
    );
    const table = [8000, 20_000, 10_000].map((stack, index) => ({ seat: index + 1, stack }));
    const pressure = (players: number, chips: number) =>
      pressureOn({ prizesCents, elsewhere: { players, chips } }, table, 1, 2);
    expect(pressure(148, 148 * 10_000)).toBeGreaterThan(1.6);
    expect(pressure(3000, 3000 * 10_000)).toBeLessThan(1.15);
  });

  test('in an event, is told the prizes and bounties, remembers hands, and knows no hidden card', () => {
    const event = new TestEvent(6, { bounty: { kind: 'fixed', cents: 500 } }).begin();
    const { t } = event;
    const [table] = event.tables;
    event.play(table.number);
    expect(t.reads.size).toBe(0);
    for (const { notes } of t.entries) notes.persona = HARD;
    event.play(table.number);
    expect(t.reads.size).toBe(5);

    const { hand } = table.openHand;
    const prospects = prospectsAt(t, table, hand);
    expect(prospects).toMatchObject({ prizesCents: [1950, 1050], elsewhere: NOBODY });
    expect(Math.round(prospects.bountyChips(1))).toBe(6667);

    const move = () => {
      t.dealer.random = seededRandom(5);
      return [botAction(t, table, hand, hand.legal), t.dealer.random.below(1e9)];
    };
    const first = move();
    for (let seed = 0; seed < 20; seed++) {
      const pack = shuffled(
        CARDS.filter((card) => !hand.toAct.cards.includes(card)),
        seededRandom(seed),
      );
      for (const player of hand.players)
        if (player !== hand.toAct) player.cards = pack.splice(0, 2);
      hand.deck = pack;
      expect(move()).toEqual(first);
    }
  });
});
