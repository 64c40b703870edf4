import fc from 'fast-check';
import { CARDS, RANKS, SUITS, type Card } from '../../../engine/cards/card';
import { shuffledDeck, type Deck } from '../../../engine/cards/deck';
import { shuffled } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import type { Game } from '../../../engine/event/kinds';
import { act, show } from '../../../engine/hand/act';
import { firstLineup, nextLineup } from '../../../engine/hand/button';
import { isDecided, proceed, startHand } from '../../../engine/hand/deal';
import {
  ANTE_KINDS,
  type Action,
  type Hand,
  type HandSetup,
  type LegalActions,
} from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';

export interface Script {
  setup: HandSetup;
  deck: Deck;
  /** One for each decision, round and round. */
  choices: number[];
  /** Indexes of players who try to show their cards afterwards. */
  shows: number[];
}

/** Far more steps than these stacks can pay for. */
const MAX_STEPS = 1000;

/** With seven ranks in the deck, ties and split pots are common. */
const TIE_PRONE = RANKS.slice(6).flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const seats = fc.uniqueArray(fc.integer({ min: 1, max: 10 }), { minLength: 2, maxLength: 10 });
const stack = fc.oneof(...[12, 50, 200].map((max) => fc.integer({ min: 1, max })));

/** Two to ten players on stacks about the size of the blinds, where the hard cases are. */
export const anyHand: fc.Arbitrary<Script> = fc
  .record({
    before: seats,
    occupied: seats,
    stacks: fc.array(stack, { minLength: 10, maxLength: 10 }),
    blinds: fc.constantFrom([1, 2], [2, 5], [5, 10], [7, 7]),
    ante: fc.constantFrom(0, 0, 1, 3, 10),
    anteKind: fc.constantFrom(...ANTE_KINDS),
    tieProne: fc.boolean(),
    quiet: fc.constantFrom(false, false, false, true),
    seed: fc.noBias(fc.nat()),
    choices: fc.array(fc.noBias(fc.nat(999)), { minLength: 5, maxLength: 40 }),
    shows: fc.array(fc.nat(9), { maxLength: 2 }),
  })
  .map(({ before, occupied, stacks, blinds: [small, big], ante, anteKind, seed, ...rest }) => {
    const random = seededRandom(seed);
    const { positions, dealtIn } = nextLineup(occupied, firstLineup(before, random).positions);
    // A quiet hand is deep and has no all-in, so it reaches the showdowns where players muck.
    const depth = rest.quiet ? 300 : 0;
    const players = dealtIn.map((seat, index) => ({ seat, stack: stacks[index] + depth }));
    return {
      setup: { players, positions, stakes: { small, big, ante, anteKind } },
      deck: rest.tieProne ? shuffled(TIE_PRONE, random) : shuffledDeck(random),
      choices: rest.choices.map((choice) => (rest.quiet ? choice % 8 : choice)),
      shows: rest.shows,
    };
  });

/** Plays the script to its end, letting `inspect` see the hand at the start and after each step. */
export function playOut(script: Script, inspect: (hand: Hand) => void = () => undefined): Hand {
  return playOn(startHand(script.setup, script.deck), script, inspect);
}

export function playOn(
  hand: Hand,
  script: Script,
  inspect: (hand: Hand) => void = () => undefined,
): Hand {
  for (inspect(hand); !isDecided(hand); inspect(hand)) {
    if (hand.steps.length > MAX_STEPS) throw new Error('The hand does not end');
    const legal = legalActions(hand);
    const choice = script.choices[hand.steps.length % script.choices.length];
    if (!legal) proceed(hand);
    else if (act(hand, legal.seat, chosen(legal, choice)))
      throw new Error('A legal action was refused');
  }
  for (const index of script.shows) {
    if (show(hand, hand.players[index % hand.players.length].seat) === null) inspect(hand);
  }
  return hand;
}

function chosen({ call, raise }: LegalActions, choice: number): Action {
  const kind = choice % 10;
  if (kind < 2) return { type: 'fold' };
  if (kind < 7 || !raise) return { type: call > 0 ? 'call' : 'check' };
  const over = kind === 7 ? 0 : kind === 8 ? Math.floor(choice / 50) : Infinity;
  return { type: 'raise', to: Math.min(raise.max, raise.min + over) };
}

/** With nine ranks, seven of them low, most hi-lo pots are halved and many are quartered. */
const LOW_PRONE = CARDS.filter((card) => !'89TJ'.includes(card[0]));

/** The same tables and choices, in pot-limit Omaha and hi-lo. */
export const anyOmahaHand: fc.Arbitrary<Script> = fc
  .tuple(anyHand, fc.constantFrom<Game>('omaha', 'omaha_hi_lo', 'omaha_hi_lo'), fc.noBias(fc.nat()))
  .map(([script, game, seed]) => {
    const pack = script.setup.players.length <= 7 && seed % 2 === 0 ? LOW_PRONE : CARDS;
    return {
      ...script,
      setup: { ...script.setup, game },
      deck: shuffled(pack, seededRandom(seed)),
    };
  });
