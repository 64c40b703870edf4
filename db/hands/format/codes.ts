/**
 * A packed hand stores each word as its place in one of these lists. They are not the engine's own,
 * because stored hands depend on their order: add to the end, and never take away.
 */

/** Format 1 was the record as JSON. */
export const PACKED_FORMAT = 2;

export const EVENT_CODES = [
  'posted',
  'dealt',
  'acted',
  'returned',
  'collected',
  'board',
  'showdown',
  'shown',
  'mucked',
  'awarded',
] as const;

export const GAME_CODES = [undefined, 'holdem', 'omaha', 'omaha_hi_lo'] as const;
export const STAGE_CODES = ['round', 'flight', 'final-day'] as const;
export const ANTE_CODES = ['each', 'big-blind'] as const;
export const POST_CODES = ['ante', 'small-blind', 'big-blind'] as const;
export const MOVE_CODES = ['fold', 'check', 'call', 'bet', 'raise'] as const;
export const STREET_CODES = ['pre-flop', 'flop', 'turn', 'river'] as const;
export const PURCHASE_CODES = ['rebuy', 'add-on'] as const;
