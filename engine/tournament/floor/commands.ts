import type { Cents } from '../../units';
import type { PlayerRef } from '../player';

/** Far past the last level of any structure, where the blinds have long stopped rising. */
export const MAX_LEVEL = 1000;

/** What staff can do to an event in play. */
export type PlayCommand =
  | { type: 'pause' | 'resume' }
  /** With no `remainingMs`, the level runs its full length. A break that is on is left alone. */
  | { type: 'set-level'; level: number; remainingMs?: number }
  /** 0 ends the break. */
  | { type: 'set-break'; remainingMs: number }
  /** Of the next round, flight or final day. `timeZone` is the one in which the feed gives it. */
  | { type: 'set-next-start'; at: number; timeZone: string }
  | { type: 'extend-late-registration'; byMs: number }
  | { type: 'raise-guarantee'; toCents: Cents }
  | { type: 'announce'; text: string }
  | { type: 'disqualify'; playerId: string }
  /** `refund` gives everybody back what they paid. Otherwise the pool goes to those left. */
  | { type: 'cancel'; refund: boolean };

/** The facts of anything that staff did to an event, as the feed and the log store them. */
export type FloorNote =
  | PlayCommand
  | { type: 'create' | 'start' | 'register' | 're-enter' | 'unregister' | 'mute' | 'unmute' }
  | { type: 'edit'; subjects: string[] }
  | { type: 'move-start'; at: number; timeZone: string }
  | { type: 'add-bots'; count: number }
  /** `from` was cancelled. With no `to`, the satellite is left without a target. */
  | { type: 'lose-target'; from: string; to: string | null }
  | { type: 'open-cards'; hand: number }
  | { type: 'void-hands' | 'replace-secret' };

export type FloorCommand =
  /** A cancellation is refused unless it would pay what the preview with this digest showed. */
  | (PlayCommand & { shown?: string })
  /** Puts an act that was done elsewhere into the feed. */
  | { type: 'note'; note: FloorNote; player?: PlayerRef };

export type FloorRefusal =
  | 'event-over'
  | 'already-paused'
  | 'not-paused'
  | 'no-such-level'
  | 'no-break'
  | 'no-next-stage'
  | 'between-flights'
  | 'before-final-day'
  | 'registration-closed'
  | 'guarantee-not-higher'
  | 'not-seated'
  | 'prizes-already-paid'
  /** The act has no meaning there, or the director's page has its own. */
  | 'in-person'
  | 'recorded-only'
  | 'figures-changed';
