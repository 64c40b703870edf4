import type { CHECKERS } from './checkers/check';
import { eventOf } from './checkers/room';
import type { Trace } from './trace';

type Forgery = [keyof typeof CHECKERS, what: string, fault: string, (trace: Trace) => unknown];

const all = ({ lines }: Trace, type: Parameters<typeof eventOf>[1]) =>
  lines.flatMap((line) => eventOf(line, type) ?? []);
const halvedPots = (trace: Trace) =>
  all(trace, 'awarded').flatMap(({ awards }) => awards.filter((pot) => pot.lowWinners));
const swapHalves = (pot) => ([pot.winners, pot.lowWinners] = [pot.lowWinners, pot.winners]);

/** A change to a true record for each rule of Omaha, and the checker that must notice it. */
export const GAME_FORGERIES: Forgery[] = [
  [
    'games',
    'another order of games',
    'game is not in the feed',
    ({ rules }) => rules.rotation.reverse(),
  ],
  [
    'games',
    'hold’em in a hi-lo level',
    'not of its level’s game',
    (t) => delete all(t, 'hand-started')[0].setup.game,
  ],
  [
    'potLimit',
    'an offer of one chip more',
    'the largest raise is not the pot',
    (t) => all(t, 'turn').find(({ turn }) => turn.legal.raise).turn.legal.raise.max++,
  ],
  [
    'potLimit',
    'a raise over the pot',
    'over the pot limit',
    (t) => (all(t, 'acted').find(({ move }) => move === 'raise').bet += 1000),
  ],
  [
    'omahaPots',
    'halves that change places',
    'the low half went wrong',
    (t) => halvedPots(t).forEach(swapHalves),
  ],
  [
    'omahaPots',
    'a low that is not paid',
    'the low half went wrong',
    (t) => halvedPots(t).forEach((pot) => (pot.winners[0].chips += pot.lowWinners.pop().chips)),
  ],
  [
    'omahaPots',
    'an odd chip that goes low',
    'the low half went wrong',
    (t) =>
      halvedPots(t)
        .filter(({ winners, lowWinners }) => winners[0].chips === lowWinners[0].chips + 1)
        .forEach(({ winners, lowWinners }) => [winners[0].chips--, lowWinners[0].chips++]),
  ],
  [
    'omahaPots',
    'a worse high hand that wins',
    'the high hand was paid wrong',
    (t) => {
      const [{ contenders, winners }] = halvedPots(t);
      winners[0].seat = contenders.find((seat) => seat !== winners[0].seat);
    },
  ],
  [
    'bounties',
    'a bounty that is not the high half’s',
    'the wrong bounties were paid',
    (t) => halvedPots(t).forEach(swapHalves),
  ],
  [
    'secrets',
    'a fourth card that gets out',
    'was leaked',
    (t) => {
      const { deck } = t.lines.find((line) => line.kind === 'deck');
      all(t, 'dealt')[0].card = deck[3 * all(t, 'hand-started')[0].setup.players.length];
    },
  ],
  [
    'shuffle',
    'a record with only two of the four cards',
    'not what the table saw',
    ({ lines }) => {
      const [seat] = lines.find((line) => line.kind === 'recorded').hand.seats;
      seat.dealt = seat.dealt.slice(0, 4);
    },
  ],
];
