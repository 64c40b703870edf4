import type { Day } from '../event/flights';
import type { SalePhase } from '../event/rebuys';
import type { EnvelopeTier } from '../prizes/envelopes';
import type { Cents, Chips } from '../units';
import type { DealProgress } from './deals/progress';
import type { PauseReason } from './feed';
import type { Night } from './in-person/night';

export interface Sale {
  phase: SalePhase;
  /** Once the period is over, the last hand that was dealt in it. */
  lastHand: number | null;
  /** Those whose chips have arrived, and what they have added to the pool. */
  rebuys: number;
  addOns: number;
  cents: Cents;
}

export interface Pause {
  reason: PauseReason;
  waitedMs: number;
  /** How many were at their seats, and when, as the latest wave of players came in. */
  wave?: { seated: number; atMs: number };
}

export interface Round {
  number: number;
  /** How many it was drawn at. The last round has one. */
  tables: number;
  /** The first round's seats, and so the most entries that the event can take. */
  drawSize: number;
  hasWinner: boolean;
  /** It is drawn, and begins when the break ends. */
  waiting: boolean;
  /** When the floor wants the round that has yet to begin to do so, in milliseconds since 1970. */
  nextStartsAt: number | null;
}

export interface Flights {
  days: Day[];
  /** The index of the day that is being played, or else of the next. */
  today: number;
  /** Entries that have paid for a flight that has yet to start. */
  entriesAhead: number;
  /** What the qualifiers hold until the final day. */
  qualifiedChips: Chips;
  /** Downtime has made the day so late that its players will have gone home. */
  overdue: boolean;
}

export interface Envelopes {
  tiers: EnvelopeTier[];
  opened: number;
  /** The event is being cancelled, and no more are opened. */
  withdrawn?: true;
}

/** The state that belongs to no table or entry. Plain data, and stored as it is. */
export interface Progress {
  format: 1;
  /** Play time in milliseconds. It stands still in a pause, and while no host has the event. */
  now: number;
  /** Play time less breaks and a deal's talks. Levels and late registration end by this clock. */
  levelClock: number;
  level: number;
  /** The chips in play when the level began, which cap its blinds. */
  levelChips: Chips;
  levelEndsAt: number;
  lateRegistrationEndsAt: number;
  /** `endsAt` is in play time, and null until the last hand before the break has ended. */
  break: { durationMs: number; endsAt: number | null } | null;
  /** Milliseconds since 1970. */
  nextHourlyBreakAt: number | null;
  pause: Pause | null;
  /** `closing` waits for `closeRegistration`, which needs the entries that have no seat yet. */
  registration: 'open' | 'closing' | 'closed';
  /** Only in an event with rebuys or an add-on. */
  sale?: Sale;
  /** Entries that count: no-shows who were removed do not. */
  entries: number;
  entriesOut: number;
  chipsIssued: Chips;
  chipsRemoved: Chips;
  handsDealt: number;
  handsPlayed: number;
  tablesOpened: number;
  feedLength: number;
  handForHand: boolean;
  /** The number of players at which a bubble was last announced. */
  bubble: number | null;
  inTheMoney: boolean;
  /** A prize or a bounty has been paid, so not everybody can be refunded. */
  prizesPaid: boolean;
  finalTable: boolean;
  /** Only in a shootout. */
  round?: Round;
  /** Only in an event with flights. */
  flights?: Flights;
  /** Only in an in-person event. */
  inPerson?: Night;
  /** Only with a mystery bounty, once they are out. */
  envelopes?: Envelopes;
  chop: DealProgress;
  outcome: 'finished' | 'cancelled' | null;
}
