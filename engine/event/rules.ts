import type { PrizePlan } from '../prizes/plan';
import type { Structure } from '../structures/structure';
import type { Cents, Chips } from '../units';
import type { RebuyTerms } from './rebuys';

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

/** What play depends on. Who may enter, and when it starts, are not the engine's concern. */
export interface Rules {
  seatsPerTable: number;
  startingStack: Chips;
  structure: Structure;
  buyInCents: Cents;
  /** The part of each buy-in that goes on the player's head, and not into the pool. */
  bountyCents?: Cents;
  /** Half of a bounty is paid, and half joins the winner's own. */
  progressiveBounty?: boolean;
  rebuys?: RebuyTerms | null;
  feeCents: Cents;
  guaranteeCents: Cents;
  prizes: PrizePlan;
  /** The final table may agree to divide the prizes. */
  allowChops: boolean;
  /** On the level clock, from the start. 0 closes registration at the start. */
  lateRegistrationMs: number;
  actionMs: number;
  /** Filled up again at each level. */
  timeBankMs: number;
  /** Each player's extra time while disconnected, for the whole event. */
  disconnectMs: number;
  /** The minute of each UTC hour at which a break falls due, or null for no hourly breaks. */
  hourlyBreakMinute: number | null;
  removeNoShows: boolean;
}

export const DEFAULTS = {
  seatsPerTable: 9,
  startingStack: 10_000,
  actionSeconds: 20,
  timeBankSeconds: 30,
  disconnectSeconds: 120,
} as const;
