import { must } from '../invariant';
import { CARDS, codeOf, type Card } from './card';
import { shuffled, type Random } from './random';

/**
 * Cards in dealing order: one to each player from the button's left, then a second to each, then
 * the five of the board. Nothing is burned, since nobody can see the back of a card.
 */
export type Deck = readonly Card[];

/** Two each for ten players, and the board. No hand reaches the cards below these. */
export const DECK_DEPTH = 25;

/** The top of a freshly shuffled pack of 52. */
export function shuffledDeck(random: Random): Deck {
  return shuffled(CARDS, random, DECK_DEPTH);
}

/** One byte a card, for sealing. */
export function packCards(cards: readonly Card[]): Uint8Array {
  return Uint8Array.from(cards, codeOf);
}

export function unpackCards(bytes: Uint8Array): Card[] {
  return Array.from(bytes, (code) => must(CARDS[code], 'a stored card is out of range'));
}
