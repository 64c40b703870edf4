import { emptyRead, noteHand, type Read } from '../../engine/bots/hard/reads';
import type { Persona } from '../../engine/bots/persona';
import { playAs } from '../../engine/bots/play-as';
import { deckDepth, shuffledDeck, type Deck } from '../../engine/cards/deck';
import { GAME_RULES, ofGame } from '../../engine/cards/games';
import type { Random } from '../../engine/cards/random';
import { seededRandom } from '../../engine/cards/seeded-random';
import type { Game } from '../../engine/event/kinds';
import { act } from '../../engine/hand/act';
import { isDecided, proceed, startHand } from '../../engine/hand/deal';
import { winningsOf } from '../../engine/hand/follow';
import type { Hand, HandSetup } from '../../engine/hand/hand';
import { legalActions } from '../../engine/hand/legal';
import { viewHand } from '../../engine/hand/view';
import { invariant, must } from '../../engine/invariant';
import { expectedWinnings } from '../../engine/stats/all-in';
import type { Strategy } from './strategies';

const BIG_BLIND = 100;
const ALL_IN_BOARDS = 60;

export interface Match {
  persona: Persona;
  /** Played by everybody else at the table. */
  strategy: Strategy;
  game: Game;
  seats: number;
  /** Every stack, in big blinds, at the start of every hand. */
  depth: number;
  /** Hands in a sitting, after which the bot forgets its opponents. */
  hands: number;
  /** Wraps each of the bot's decisions. */
  timed?: <T>(decision: () => T) => T;
}

/**
 * Duplicate poker: one run of decks is played once from each seat, each time by a bot that has seen
 * nothing yet. Gives the bot's big blinds in 100 hands, with all-ins counted at their expectation.
 */
export function playRound(match: Match, seed: number): number {
  const random = seededRandom(seed);
  const depth = deckDepth(GAME_RULES[match.game].holeCards);
  const decks = Array.from({ length: match.hands }, () => shuffledDeck(random, depth));
  let won = 0;
  for (let seat = 1; seat <= match.seats; seat++) won += playSitting(match, decks, seat, random);
  return (100 * won) / BIG_BLIND / match.hands / match.seats;
}

function playSitting(match: Match, decks: Deck[], own: number, random: Random): number {
  const { persona, strategy, timed = <T>(decision: () => T): T => decision() } = match;
  const reads = Array.from({ length: match.seats }, emptyRead);
  const readOf = (seat: number): Read => must(reads[seat - 1]);
  let won = 0;
  for (const [number, deck] of decks.entries()) {
    const hand = startHand(setupOf(match, number), deck);
    const { setup, events } = hand;
    while (!isDecided(hand)) {
      const legal = legalActions(hand);
      if (!legal) {
        proceed(hand);
        continue;
      }
      const view = viewHand(hand, legal.seat);
      const action =
        legal.seat === own
          ? timed(() =>
              playAs(persona, { view, setup, events, readOf, prospects: null }, legal, random),
            )
          : strategy(view, legal, random);
      invariant(act(hand, legal.seat, action) === null, 'a strategy made an illegal move');
    }
    noteHand(setup, events, readOf);
    won += expectedStack(hand, own, random) - match.depth * BIG_BLIND;
  }
  return won;
}

function setupOf({ seats, depth, game }: Match, number: number): HandSetup {
  const after = (places: number): number => ((number + places) % seats) + 1;
  const firstBlind = seats === 2 ? 0 : 1;
  return {
    ...ofGame(game),
    players: Array.from({ length: seats }, (_, place) => ({
      seat: after(place + 1),
      stack: depth * BIG_BLIND,
    })),
    positions: { button: after(0), smallBlind: after(firstBlind), bigBlind: after(firstBlind + 1) },
    stakes: { small: BIG_BLIND / 2, big: BIG_BLIND, ante: 0, anteKind: 'each' },
  };
}

/** Folded cards are taken out of the pack, so that the expectation has no bias at all. */
function expectedStack(hand: Hand, seat: number, random: Random): number {
  const { stack, status } = must(hand.players.find((player) => player.seat === seat));
  if (!hand.runningOut || status === 'folded') return stack;
  const dead = hand.players.flatMap(({ cards }) => cards);
  const options = { random, dead, sampledBoards: ALL_IN_BOARDS };
  const expected = expectedWinnings(hand.setup, hand.events, options)?.get(seat);
  return expected === undefined ? stack : stack - winningsOf(hand.awards, seat) + expected;
}
