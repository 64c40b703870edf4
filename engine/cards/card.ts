export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['s', 'h', 'd', 'c'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** A card is its usual two letters everywhere: in the engine, in storage and on the wire. */
export type Card = `${Rank}${Suit}`;
/** Two in hold'em, and four in Omaha. */
export type HoleCards = readonly Card[];

/** Every card, in the order of its code: 2s, 2h, 2d, 2c, 3s and so on up to Ac. */
export const CARDS: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
);

const NAMES = new Set<string>(CARDS);

export function isCard(text: string): text is Card {
  return NAMES.has(text);
}

/** By character code, what each letter adds to a card's code. No letter is both rank and suit. */
const LETTER_VALUES = new Uint8Array(128);
RANKS.forEach((rank, value) => (LETTER_VALUES[rank.charCodeAt(0)] = 4 * value));
SUITS.forEach((suit, value) => (LETTER_VALUES[suit.charCodeAt(0)] = value));

/** The card's place in `CARDS`, from 0 to 51. */
export function codeOf(card: Card): number {
  return (LETTER_VALUES[card.charCodeAt(0)] ?? 0) + (LETTER_VALUES[card.charCodeAt(1)] ?? 0);
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** From 0 for a deuce to 12 for an ace. */
export function rankValue(card: Card): number {
  return codeOf(card) >> 2;
}

/** Reads a run of cards such as `AsKd`, or gives null if any of it is not a card. */
export function parseCards(text: string): Card[] | null {
  const cards: string[] = text.match(/.{1,2}/gs) ?? [];
  return cards.every(isCard) ? cards : null;
}
