import type { Cents } from '../../units';

/** What an admin can do to an event in play. */
export type FloorCommand =
  | { type: 'pause' }
  | { type: 'resume' }
  /** With no `remainingMs`, the level runs its full length. */
  | { type: 'set-level'; level: number; remainingMs?: number }
  | { type: 'extend-late-registration'; byMs: number }
  | { type: 'raise-guarantee'; toCents: Cents }
  | { type: 'announce'; text: string }
  /** Puts an act that was done elsewhere into the feed. */
  | { type: 'note'; text: string }
  | { type: 'disqualify'; playerId: string }
  /** `refund` gives everybody back what they paid. Otherwise the pool goes to those left. */
  | { type: 'cancel'; refund: boolean };

export type FloorRefusal =
  | 'event-over'
  | 'already-paused'
  | 'not-paused'
  | 'no-such-level'
  | 'registration-closed'
  | 'guarantee-not-higher'
  | 'not-seated'
  | 'prizes-already-paid';
