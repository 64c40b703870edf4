import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packCards, unpackCards } from '../../../engine/cards/deck';
import { act } from '../../../engine/hand/act';
import { followHand, openingView, totalPot } from '../../../engine/hand/follow';
import type { Action, Hand } from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';
import { restoreHand } from '../../../engine/hand/restore';
import { viewHand } from '../../../engine/hand/view';
import { naiveDeal } from '../cards/naive-omaha';
import { anyHand, anyOmahaHand, playOn, playOut, type Script } from './any-hand';
import { naiveStacks } from './naive-payout';

function forAnyHand(numRuns: number, holds: (script: Script) => void): void {
  fc.assert(fc.property(anyHand, holds), { seed: 21, numRuns });
}

function forAnyGame(numRuns: number, holds: (script: Script) => void): void {
  forAnyHand(numRuns, holds);
  fc.assert(fc.property(anyOmahaHand, holds), { seed: 21, numRuns: numRuns / 4 });
}

const viewersOf = (hand: Hand) => [null, ...hand.players.map(({ seat }) => seat)];
const sum = (chips: number[]) => chips.reduce((a, b) => a + b, 0);

function throughStorage(hand: Hand): Hand {
  const { setup, steps } = JSON.parse(JSON.stringify({ setup: hand.setup, steps: hand.steps }));
  return restoreHand(setup, unpackCards(packCards(hand.deck)), steps);
}

test('every hand ends, and pays what a chip-by-chip count pays', () => {
  const met = { sidePots: 0, oddChips: 0, deadSmallBlinds: 0, tenPlayers: 0, mucks: 0 };
  forAnyHand(3000, (script) => {
    const { players, awards, events, setup } = playOut(script);
    expect(players.map(({ stack }) => stack)).toEqual(naiveStacks(setup, script.deck, events));

    if (awards.length > 2) met.sidePots++;
    if (awards.some(({ winners }) => winners[0].chips > winners.at(-1).chips)) met.oddChips++;
    if (players.every(({ seat }) => seat !== setup.positions.smallBlind)) met.deadSmallBlinds++;
    if (players.length === 10) met.tenPlayers++;
    if (players.some(({ mucked }) => mucked)) met.mucks++;
  });
  expect(Object.entries(met).filter(([, times]) => times < 20)).toEqual([]);
});

test('every Omaha hand does too, in halves and quarters', () => {
  const met = {
    halved: 0,
    quartered: 0,
    oddHalves: 0,
    sidePotsAllHigh: 0,
    mucks: 0,
    tenPlayers: 0,
  };
  const property = fc.property(anyOmahaHand, (script) => {
    const { players, awards, events, setup } = playOut(script);
    expect(players.map(({ stack }) => stack)).toEqual(naiveStacks(setup, script.deck, events));

    const [{ winners, lowWinners }, ...sidePots] = awards;
    const half = (paid) => sum(paid.map(({ chips }) => chips));
    if (lowWinners) met.halved++;
    if (lowWinners?.length > 1) met.quartered++;
    if (lowWinners && half(winners) > half(lowWinners)) met.oddHalves++;
    if (lowWinners && sidePots.some((pot) => !pot.lowWinners)) met.sidePotsAllHigh++;
    if (players.some(({ mucked }) => mucked)) met.mucks++;
    if (players.length === 10) met.tenPlayers++;
  });
  fc.assert(property, { seed: 21, numRuns: 700 });
  expect(Object.entries(met).filter(([, times]) => times < 5)).toEqual([]);
});

test('what is offered is accepted, and anything else is refused with nothing changed', () => {
  forAnyGame(200, (script) => {
    playOut(script, (hand) => {
      const legal = legalActions(hand);
      const { min = 0, max = -1 } = legal?.raise ?? {};
      const allIn = (hand.toAct?.stack ?? 0) + (hand.toAct?.bet ?? 0);
      const totals = [0, -5, NaN, Infinity, min - 1, min, min + 0.5, min + 1, max, max + 1, allIn];
      const actions: [Action, boolean][] = [
        [{ type: 'fold' }, true],
        [{ type: 'check' }, legal?.call === 0],
        [{ type: 'call' }, legal?.call > 0],
        ...totals.map((to) => [
          { type: 'raise', to },
          Number.isInteger(to) && to >= min && to <= max,
        ]),
      ];
      const before = JSON.stringify(hand);
      const wrong = actions.flatMap(([action, offered]) =>
        [0, ...hand.players.map(({ seat }) => seat)].flatMap((seat) => {
          const allowed = offered && seat === legal?.seat;
          const refusal = act(allowed ? throughStorage(hand) : hand, seat, action);
          return (refusal === null) === allowed ? [] : { seat, action, refusal };
        }),
      );
      expect(wrong).toEqual([]);
      expect(JSON.stringify(hand)).toBe(before);
    });
  });
});

test('no event or snapshot holds a card that its viewer may not see', () => {
  forAnyGame(300, (script) => {
    const { holes, board } = naiveDeal(script.deck, script.setup.players.length, script.setup.game);
    playOut(script, (hand) => {
      const asked = hand.steps.flatMap((step) => step.show ?? []);
      const stillIn = hand.players.filter(({ status }) => status !== 'folded');
      const canBet = stillIn.filter(({ stack }) => stack > 0).length > 1 && hand.board.length < 5;
      const showing = !hand.toAct && stillIn.length > 1 && !canBet;
      const mucked = hand.events.flatMap((event) => (event.type === 'mucked' ? event.seat : []));
      const boardSize = { 'pre-flop': 0, flop: 3, turn: 4 }[hand.phase] ?? hand.board.length;

      for (const viewer of viewersOf(hand)) {
        const allowed = board.slice(0, boardSize);
        hand.players.forEach(({ seat, status }, index) => {
          const tabled = showing && status !== 'folded' && !mucked.includes(seat);
          if (seat !== viewer && !tabled && !asked.includes(seat)) return;
          allowed.push(...holes[index]);
        });
        const sent = JSON.stringify([hand.events, viewHand(hand, viewer)]);
        const cards = sent.match(/(?<=")[2-9TJQKA][shdc](?=")/g) ?? [];
        expect(cards.filter((card) => !allowed.includes(card))).toEqual([]);
        if (viewer) expect(cards.length).toBeGreaterThanOrEqual(2);
      }
    });
  });
});

test('following the events gives each viewer their snapshot, with every chip in sight', () => {
  forAnyGame(200, (script) => {
    const chips = sum(script.setup.players.map(({ stack }) => stack));
    const { events } = playOut(script, (hand) => {
      for (const viewer of viewersOf(hand)) {
        const opening = openingView(hand.setup);
        const own = hand.players.findIndex(({ seat }) => seat === viewer);
        if (viewer) opening.players[own].cards = hand.players[own].cards;
        expect(hand.events.reduce(followHand, opening)).toEqual(viewHand(hand, viewer));
      }
    });

    let view = openingView(script.setup);
    for (const event of events) {
      view = followHand(view, event);
      expect(totalPot(view) + sum(view.players.map(({ stack }) => stack))).toBe(chips);
    }
  });
});

test('a hand stored and restored at any point goes on the same', () => {
  forAnyGame(200, (script) => {
    const unbroken = JSON.stringify(playOut(script));
    playOut(script, (hand) => {
      const restored = throughStorage(hand);
      expect(JSON.stringify(restored)).toBe(JSON.stringify(hand));
      expect(JSON.stringify(playOn(restored, script))).toBe(unbroken);
    });
  });
});
