import { must } from '../invariant';
import { CARDS, codeOf, type Card } from './card';
import { shuffled, type Random } from './random';

/**
 * Cards in dealing order: one to each player from the button's left, round and round until they
 * have their hole cards, then the five of the board. Nothing is burned, since nobody can see the
 * back of a card.
 */
export type Deck = readonly Card[];

/** The deck of a hand, by its table, its number and the depth that its game needs. */
export type Decks = (table: number, hand: number, depth?: number) => Deck;

/** Hole cards for ten players, and the board. No hand reaches the cards below these. */
export function deckDepth(holeCards: number): number {
  return 10 * holeCards + 5;
}

/** Hold'em's. Each card takes a draw, so a seed's later hands depend on this number. */
export const DECK_DEPTH = deckDepth(2);

/** The top of a freshly shuffled pack of 52. */
export function shuffledDeck(random: Random, depth = DECK_DEPTH): Deck {
  return shuffled(CARDS, random, depth);
}

export function randomDecks(random: Random): Decks {
  return (_table, _hand, depth) => shuffledDeck(random, depth);
}

/** What the deck gives the player in this place, counted from 0 at the button's left. */
export function holeCardsAt(deck: Deck, place: number, players: number, count: number): Card[] {
  const cards = [must(deck[place]), must(deck[place + players])];
  for (let round = 2; round < count; round++) cards.push(must(deck[place + round * players]));
  return cards;
}

/** One byte a card, for sealing. */
export function packCards(cards: readonly Card[]): Uint8Array {
  return Uint8Array.from(cards, codeOf);
}

export function unpackCards(bytes: Uint8Array): Card[] {
  return Array.from(bytes, (code) => must(CARDS[code], 'a stored card is out of range'));
}
