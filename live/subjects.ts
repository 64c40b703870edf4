/** Everything that crosses the bus. Unlike the socket protocol, none of this is public. */
import type { HandEvent } from '../engine/hand/events';
import type { CancelPreview } from '../engine/tournament/floor/cancellation';
import type { FloorCommand, FloorRefusal } from '../engine/tournament/floor/commands';
import type { Actor } from '../engine/tournament/floor/notes';
import type { NightCommand, NightOrder } from '../engine/tournament/in-person/commands';
import type { FloorTable } from '../engine/tournament/views/summary-view';
import type { OwnHand } from '../engine/tournament/views/table-view';
import type { Seat } from '../engine/units';
import type { Subject } from './bus';
import type {
  ChatLine,
  CommandRefusal,
  EventUpdate,
  LobbyNotice,
  PersonalNotice,
  PlayerCommand,
  PlayTopic,
  SeatUpdate,
  Snapshot,
  TableTopic,
  TableUpdate,
} from './protocol';

export interface SummaryDelivery {
  message: EventUpdate;
  /** For how long a crowd may do without it. One that tells of a new level or status cannot wait. */
  mayWaitMs?: number;
}

export interface TableDelivery {
  message: TableUpdate;
  /** The player whose clock is running, who hears first. */
  toAct?: string;
  own?: PrivateHand[];
}

export interface PrivateHand {
  playerId: string;
  /** A token's socket gets its member's hand only if the entry was made with a token. */
  byToken: boolean;
  hand: OwnHand;
}

/** An update or chat line, with what the gateway needs to give each viewer their own version. */
export type Delivery =
  | SummaryDelivery
  | TableDelivery
  | { message: SeatUpdate; only: string }
  | { message: { type: 'chat'; topic: TableTopic; line: ChatLine }; except: string[] };

/** What one commit made visible. An empty batch is the host's heartbeat. */
export interface Batch {
  /** Goes up by one with each batch, so that a gateway can tell when it has missed one. */
  number: number;
  deliveries: Delivery[];
}

export interface Speaker {
  playerId: string;
  name: string;
  byToken?: boolean;
}

/** The chat of the whole event needs no host. */
export type HostCommand = Exclude<PlayerCommand, { type: 'event-chat' }>;

/** What a table has been told of the hand that it is playing, up to its update number `seq`. */
export interface HandSoFar {
  number: number;
  seq: number;
  names: { seat: Seat; name: string }[];
  events: HandEvent[];
}

export interface WatchRequest {
  topic: PlayTopic;
  playerId: string | null;
  byToken?: boolean;
  gateway: string;
}

export interface HostReply<Code extends string> {
  refusal: Code | null;
}

export const JOB_NAMES = [
  'start-tournaments',
  'advance-blinds',
  'balance-tables',
  'consolidate-final-table',
  'compute-payouts',
  'schedule-recurring',
  'reveal-shuffles',
  'admit-waiting',
  'plan-messages',
  'send-messages',
  'count-hands',
] as const;
export type JobName = (typeof JOB_NAMES)[number];

/** From a tournament's host to the gateways. */
export const batches = (id: string): Subject<Batch> => `play.${id}`;

/** From a host that has stopped before its event's end. It numbered no batch above `lastBatch`. */
export const stoppages = (id: string): Subject<{ lastBatch: number }> => `host.${id}.stopped`;

export const snapshots = (id: string): Subject<WatchRequest, Snapshot> => `host.${id}.watch`;

/** `hand` is null between hands, and where there is no such table. */
export const handsSoFar = (id: string): Subject<{ table: number }, { hand: HandSoFar | null }> =>
  `host.${id}.hand`;

/** A gateway's last socket on this player's seat has gone. */
export const departures = (id: string): Subject<{ playerId: string; gateway: string }> =>
  `host.${id}.leave`;

export const playerCommands = (
  id: string,
): Subject<{ from: Speaker; command: HostCommand }, HostReply<CommandRefusal>> => `host.${id}.play`;

/** The sender has checked the rights. */
export const floorCommands = (
  id: string,
): Subject<{ by: Actor; command: FloorCommand }, HostReply<FloorRefusal>> => `host.${id}.floor`;

/** Somebody at the door of an in-person event: a member or a known guest, or a guest by name. */
export type Newcomer = { type: 'enter' } & ({ playerId: string } | { guestName: string });

export interface HostOrder extends NightOrder {
  staffId: string;
  command: Exclude<NightCommand, { type: 'enter' }> | Newcomer;
}

/** The sender has checked the rights. */
export const directorOrders = (id: string): Subject<HostOrder, HostReply<string>> =>
  `host.${id}.direct`;

export const cancelPreviews = (id: string): Subject<null, CancelPreview> => `host.${id}.cancelling`;
export const floorOverview = (id: string): Subject<null, FloorTable[]> => `host.${id}.tables`;

/** From a new host, before it answers anything, to any earlier one that still does. */
export const takeovers = (id: string): Subject<{ epoch: number }> => `host.${id}.taken`;

export const GATEWAY_PULSE_MS = 500;
export const GATEWAY_HEARTBEATS: Subject<{ gateway: string }> = 'gateway.alive';

/** All the players who are at their seats through one gateway, by tournament. */
export const GATEWAY_ROLLS: Subject<{ gateway: string; seats: Record<string, string[]> }> =
  'gateway.roll';

export const LOBBY_NOTICES: Subject<LobbyNotice> = 'notice.lobby';
export const PERSONAL_NOTICES: Subject<{ playerIds: string[]; notice: PersonalNotice }> =
  'notice.personal';

export const EVENT_CHAT: Subject<{ tournamentId: string; line: ChatLine }> = 'notice.chat';

/** Some of what was said in this event, at its tables or to everybody, has been erased. */
export const CHAT_ERASURES: Subject<{ tournamentId: string }> = 'notice.chat-erased';

/** This member signed out, or their rights changed: their open sockets are checked again. */
export const ACCESS_CHANGES: Subject<{ playerId: string | null }> = 'access.changed';

/** This member has been renamed, or has closed their account. */
export const NAME_CHANGES: Subject<{ playerId: string; name: string }> = 'notice.name';

/** Asks for a job to run now, where its next tick would do the same a little later. */
export const WAKE: Subject<{ job: JobName | 'share-tournaments' | 'adopt-tournaments' }> =
  'jobs.wake';
