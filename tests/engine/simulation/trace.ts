/** All that passes from the stress driver to the checkers. Only types come from the engine. */
import type { Card } from '../../../engine/cards/card';
import type { Rules } from '../../../engine/event/rules';
import type { HandLine } from '../../../engine/shuffle/lines';
import type { DealCommand } from '../../../engine/tournament/deals/commands';
import type { Entrant, Entry, Purchase } from '../../../engine/tournament/entry';
import type { FeedEvent } from '../../../engine/tournament/feed';
import type { FloorCommand } from '../../../engine/tournament/floor/commands';
import type { Debt } from '../../../engine/tournament/journal';
import type { TableEvent, TableView } from '../../../engine/tournament/views/table-view';
import type { DocSeed } from '../../shuffle/from-the-doc';

/** One call into the engine. */
export type Step =
  | { type: 'start' | 'jobs' | 'balance' | 'close' | 'downtime' }
  | { type: 'wait'; ms: number }
  | { type: 'act' | 'show' | 'sit-out' | 'sit-in' | 'connect' | 'disconnect'; playerId: string }
  | { type: 'chop'; playerId: string; command: DealCommand }
  | { type: 'buy'; purchase: Purchase }
  | { type: 'decline'; playerId: string }
  | { type: 'floor'; command: FloorCommand };

export interface Clocks {
  now: number;
  levelClock: number;
  paused: boolean;
  /** A break is due or running. */
  onBreak: boolean;
}

export type Happening =
  /** `entrants` have paid, and the step is to seat them. */
  | { kind: 'step'; step: Step; entrants: Entrant[]; refused: boolean }
  | { kind: 'table'; table: number; event: TableEvent }
  | { kind: 'feed'; number: number; event: FeedEvent }
  | { kind: 'deck'; hand: number; deck: Card[] }
  /** The event has a checkable shuffle, whose record then gets each hand. */
  | { kind: 'shuffle'; seed: DocSeed }
  | { kind: 'recorded'; hand: HandLine }
  | { kind: 'debt'; debt: Debt }
  /** The step has returned. */
  | { kind: 'settled' }
  | { kind: 'view'; viewer: string | null; snapshot: TableView; followed: TableView }
  | { kind: 'restored'; before: unknown; after: unknown }
  /** The entries as a host has them stored. The last of these is marked `final`. */
  | { kind: 'stored'; entries: Entry[]; prizesCents: number[] | null; final: boolean };

export type Line = Happening & { at: Clocks };

export interface Trace {
  rules: Rules;
  lines: Line[];
}
