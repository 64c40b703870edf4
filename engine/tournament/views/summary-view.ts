import type { StageName } from '../../event/format';
import type { Game } from '../../event/kinds';
import type { Buyer, RebuyTerms, SalePhase } from '../../event/rebuys';
import type { AnteKind } from '../../hand/hand';
import type { EnvelopeTier } from '../../prizes/envelopes';
import type { Level } from '../../structures/structure';
import type { Cents, Chips, Seat } from '../../units';
import type { EntryNotes } from '../entry';
import type { MoveReason, PauseReason } from '../feed';
import type { PlayerRef } from '../player';
import type { DealStage } from './deal-view';
import type { NightView } from './night-view';

/**
 * An event at a glance. Moments are in play time, which stands still during a pause. The
 * `...RemainingMs` figures are on the level clock, which also stands still for breaks, and are as
 * of the moment when the summary was made.
 */
export interface Summary {
  state: 'running' | 'final_table' | 'finished' | 'cancelled';
  pause: PauseReason | null;
  /** `endsAt` is null while the last hands before the break are still being played. */
  break: { durationMs: number; endsAt: number | null } | null;
  /** During a break, the level at which play will resume. */
  level: Level;
  nextLevel: Level;
  /** The games of those two levels. An event of hold'em alone has neither. */
  game?: Game;
  nextGame?: Game;
  anteKind: AnteKind;
  levelRemainingMs: number;
  nextBreakRemainingMs: number | null;
  /** Milliseconds since 1970, if the event takes hourly breaks. */
  nextHourlyBreakAt: number | null;
  /** Null once registration has closed, and between flights. */
  lateRegistrationRemainingMs: number | null;
  handForHand: boolean;
  /** A satellite with no more players than seats deals nothing until more enter. */
  waitingForEntries: boolean;
  entries: number;
  playersLeft: number;
  averageStack: Chips;
  tables: number;
  handsPlayed: number;
  poolCents: Cents;
  paidPlaces: number;
  seats: number;
  /** At the final table: the prizes still to be won, one for each player, first place first. */
  prizesLeftCents: Cents[] | null;
  /** Null where no deal can be made. The level clock stands still during the talks. */
  chop: DealStage | null;
  /** Only in an event with bounties: the one that each entry starts with. */
  bounty?: { cents: Cents; progressive: boolean };
  /** Only with a mystery bounty. */
  mystery?: MysteryView;
  /** Only in an event with rebuys or an add-on. */
  sale?: SaleView;
  /** Only in a shootout, or an event with flights. */
  stage?: StageView;
  /** Only in an in-person event. */
  inPerson?: NightView;
}

export interface MysteryView {
  /** The envelopes come out with this many left, or with null in the money. */
  players: number | null;
  /** Largest first, and null until they are out. */
  envelopes: EnvelopeTier[] | null;
}

/** The round, flight or final day that is being played, or that the break is waiting for. */
export interface StageView extends StageName {
  /** It is played for a place in a later one. */
  qualifying: boolean;
  /** With a flight in play, the summary's `playersLeft` are what remains of these. */
  entries: number;
  /** How many have come through the flights so far. */
  qualified: number;
  /** A flight stops after this level. */
  lastLevel: number | null;
  /** `startsAt` is in milliseconds since 1970, or null for after the usual break. */
  next: (StageName & { startsAt: number | null; waiting: boolean }) | null;
}

export interface SaleView {
  terms: RebuyTerms;
  phase: SalePhase;
  /** Null once the period is over. */
  remainingMs: number | null;
  /** How many have been bought in the whole event. */
  rebuys: number;
  addOns: number;
}

/** A player's latest entry: where it sits, or how it ended. */
export interface SeatView {
  entryId: string;
  status: 'playing' | 'out' | 'disqualified' | 'removed';
  /** Kept after the entry is out, as the table to go on watching. */
  table: number | null;
  seat: Seat | null;
  /** What brought the player to this table, if they have been moved. */
  movedBecause: MoveReason | null;
  /** Null while playing, and while a round of hand-for-hand has yet to settle it. */
  place: number | null;
  /** The place and prize will not change. */
  final: boolean;
  prizeCents: Cents;
  seatWon: boolean;
  lastHand: number | null;
  /** Only in an event with bounties: what this entry has been paid in them. */
  bountiesCents?: Cents;
  /** Only in an event with rebuys or an add-on. The stack is in the table's view. */
  buyer?: Omit<Buyer, 'stack'>;
  /** The player has asked for a deal, or in the talks has accepted the offer. */
  willing: boolean;
  /**
   * The player is through, and is `playing` though no cards come until then. Before a final day
   * they have no table.
   */
  waitingFor?: 'next-round' | 'final-day';
  /** The flight that this entry is for. One that is out in it has no place until the final day. */
  flight?: number;
  /** The stack that the player has for the final day, from this entry or another. */
  qualifiedStack?: Chips;
  /** By chips in the whole field. A live host adds it while the player's table has no hand. */
  rank?: number;
}

/** One table as the floor staff see it. */
export interface FloorTable {
  number: number;
  /** One who is `leaving` is taken out of play when their hand ends. */
  players: (PlayerRef & { seat: Seat; stack: Chips; leaving: EntryNotes['leaving'] })[];
  hand: number | null;
  /** Play time since anything happened at the table. */
  idleMs: number;
  /** Something should have happened here by now. */
  stuck: boolean;
}
