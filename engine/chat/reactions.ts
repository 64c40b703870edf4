export const REACTIONS = [
  'nice_hand',
  'laugh',
  'wow',
  'think',
  'ouch',
  'cool',
  'good_luck',
  'good_game',
] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A reaction is also a line of chat, with these words. */
export const REACTION_WORDS: Record<Reaction, string> = {
  nice_hand: 'Nice hand',
  laugh: 'Ha ha',
  wow: 'Wow',
  think: 'Hmm',
  ouch: 'Ouch',
  cool: 'Cool',
  good_luck: 'Good luck',
  good_game: 'Good game',
};
