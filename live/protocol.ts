/**
 * The socket protocol: JSON messages, one a frame. `docs/protocol.md` is its manual, and
 * `npm run protocol` makes `protocol.schema.json` from these types.
 */
import type { Reaction } from '../engine/chat/reactions';
import type { ShowRefusal } from '../engine/hand/act';
import type { Action } from '../engine/hand/hand';
import type { ActionRefusal } from '../engine/hand/legal';
import type { DealCommand, DealRefusal } from '../engine/tournament/deals/commands';
import type { FeedItem } from '../engine/tournament/feed';
import type { SeatView, Summary } from '../engine/tournament/views/summary-view';
import type { OwnHand, TableEvent, TableView } from '../engine/tournament/views/table-view';

export const SOCKET_PATH = '/api/v1/socket';
export const HEARTBEAT_MS = 10_000;
export const CHAT_MAX_LENGTH = 200;

/** How many of the feed's latest items an event's snapshot, or any one update, holds at most. */
export const FEED_WINDOW = 50;

/** @pattern ^event:[0-9a-f-]{36}$ */
export type EventTopic = `event:${string}`;
/** @pattern ^table:[0-9a-f-]{36}:[0-9]+$ */
export type TableTopic = `table:${string}:${number}`;
/**
 * The signed-in player's own seat. Watching it is what counts as being connected.
 * @pattern ^seat:[0-9a-f-]{36}$
 */
export type SeatTopic = `seat:${string}`;
export type PlayTopic = EventTopic | TableTopic | SeatTopic;

/**
 * The chat of a whole event, which is open before and after play too.
 * @pattern ^chat:[0-9a-f-]{36}$
 */
export type ChatTopic = `chat:${string}`;

/** Only a `PlayTopic` has a state. The others carry notices or chat. */
export type Topic = PlayTopic | ChatTopic | 'lobby' | 'me';

export function isPlayTopic(topic: Topic): topic is PlayTopic {
  return /^(event|table|seat):/.test(topic);
}

export function chatTopic(tournamentId: string): ChatTopic {
  return `chat:${tournamentId}`;
}

export function eventTopic(tournamentId: string): EventTopic {
  return `event:${tournamentId}`;
}

export function tableTopic(tournamentId: string, table: number): TableTopic {
  return `table:${tournamentId}:${table}`;
}

export function seatTopic(tournamentId: string): SeatTopic {
  return `seat:${tournamentId}`;
}

export function tournamentOf(topic: PlayTopic): string {
  return topic.split(':', 2)[1] ?? '';
}

export interface EventState {
  summary: Summary;
  /** Oldest first. A gap in their numbers means that more happened than the window holds. */
  feed: FeedItem[];
}

export type PlayerCommand =
  | { type: 'act'; hand: number; turn: number; action: Action }
  | { type: 'show'; hand: number }
  | { type: 'decline-rebuy'; hand: number }
  | { type: 'sit-out' }
  | { type: 'sit-in' }
  | DealCommand
  | TableTalk
  | { type: 'event-chat'; text: string };

export type TableTalk =
  | { type: 'chat'; table: number; text: string }
  | { type: 'react'; table: number; reaction: Reaction };

/** Unlike every other command, talk that is sent twice is heard twice. */
export function isTalk({ type }: PlayerCommand): boolean {
  return type === 'chat' || type === 'react' || type === 'event-chat';
}

export type CommandRefusal =
  | ActionRefusal
  | ShowRefusal
  | DealRefusal
  | 'turn-over'
  | 'not-seated'
  | 'paused'
  | 'no-such-table'
  | 'muted'
  /** Only an event's entrants and the staff talk in its chat. */
  | 'not-entered'
  | 'not-signed-in'
  | 'too-fast'
  /** The token lacks the `play` scope, or the entry was not made with a token. */
  | 'not-for-token'
  /** No host has the event just now. The same command may be sent again. */
  | 'unavailable';

export type ClientMessage =
  /** Subscribes and asks for a snapshot. Sending it again asks for a fresh one. */
  | { type: 'watch'; topic: Topic }
  | { type: 'unwatch'; topic: Topic }
  | { type: 'command'; id: number; tournamentId: string; command: PlayerCommand }
  /** Asks for a heartbeat now. */
  | { type: 'ping' };

export interface Numbered<T extends PlayTopic> {
  topic: T;
  /** Goes up by one with each update. It leaps when the event changes host. */
  seq: number;
  /** The event's play time, in milliseconds. */
  now: number;
  /** On an event's topic: the server's date when it was sent, as in a heartbeat. */
  serverTime?: number;
}

/** `state` is null when the event is not in play, or has no such table or seat. */
export type Snapshot = { type: 'snapshot' } & (
  | (Numbered<EventTopic> & { state: EventState | null })
  | (Numbered<TableTopic> & { state: TableView | null })
  | (Numbered<SeatTopic> & { state: SeatView | null })
);

export type EventUpdate = { type: 'event' } & Numbered<EventTopic> & EventState;
export type TableUpdate = { type: 'table' } & Numbered<TableTopic> & {
    events: TableEvent[];
    own?: OwnHand;
  };
export type SeatUpdate = { type: 'seat' } & Numbered<SeatTopic> & { seat: SeatView };
export type Update = EventUpdate | TableUpdate | SeatUpdate;

export interface ChatLine {
  playerId: string;
  name: string;
  text: string;
  /** Said by a spectator, and heard only by spectators. */
  fromRail: boolean;
  /** When it was said, in milliseconds since 1970. */
  at: number;
  /** Present if the speaker is out of the event, and is heard by its players. */
  out?: true;
  /** Present for a reaction, whose words are the `text`. */
  reaction?: Reaction;
}

/** So many clients that all ask for a page at once would hold play up. */
export const CROWD = 200;

/** Hints that something is worth loading again. They are not numbered, and may be missed. */
export type LobbyNotice = { type: 'tournament-changed'; tournamentId: string };
export type PersonalNotice =
  | {
      type: 'seated';
      tournamentId: string;
      tournamentName: string;
      /** How many are called at once, if that is 200 or more. They should put off other requests. */
      crowd?: number;
    }
  /** Sent only to a player who is not watching their seat. */
  | { type: 'your-turn'; tournamentId: string; tournamentName: string }
  /** The player's seat at an in-person event has been drawn, moved or given up. */
  | { type: 'seat-changed'; tournamentId: string }
  /** The staff have closed the case that the member reported. */
  | { type: 'report-answered' }
  | { type: 'wallet-changed' };

export type ServerMessage =
  | Snapshot
  | Update
  /** Messages may have been lost: watch the topic again, or load what its notices are about. */
  | { type: 'stale'; topic: Topic }
  | { type: 'chat'; topic: TableTopic; line: ChatLine }
  | { type: 'event-chat'; topic: ChatTopic; line: ChatLine }
  | { type: 'notice'; topic: 'lobby'; notice: LobbyNotice }
  | { type: 'notice'; topic: 'me'; notice: PersonalNotice }
  /** The command's effect is stored, and will survive a crash. */
  | { type: 'ack'; id: number }
  | { type: 'refused'; id: number; code: CommandRefusal }
  /** `serverTime` is in milliseconds since 1970, and `latest` is each watched topic's `seq`. */
  | { type: 'heartbeat'; serverTime: number; latest: Partial<Record<PlayTopic, number>> }
  /** A message was not understood. `id` is its own, if it had one. */
  | { type: 'error'; message: string; id?: number };

/** The server closes with this when the session or token has ended. A browser reconnects to watch. */
export const CLOSE_SIGNED_OUT = 4001;
