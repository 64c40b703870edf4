export const TOURNAMENT_TYPES = ['MTT', 'SNG', 'SATELLITE'] as const;
export type TournamentType = (typeof TOURNAMENT_TYPES)[number];

export const TOURNAMENT_STATUSES = [
  'registering',
  'running',
  'final_table',
  'completed',
  'cancelled',
] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

/** The game decides the hole cards, the largest raise and who wins a pot. */
export const GAMES = ['holdem', 'omaha', 'omaha_hi_lo'] as const;
export type Game = (typeof GAMES)[number];

/** The format decides the seating, the moves, when play stops and the order of places. */
export const FORMATS = ['standard', 'shootout', 'flights', 'in_person'] as const;
export type Format = (typeof FORMATS)[number];
