/** What the room tells the outside, and who may hear each kind. */

import type { StageName } from '../event/format';
import { DAY_MS, HOUR_MS, MINUTE_MS, type Cents } from '../units';

/** How a member is reached. */
export const WAYS = ['push', 'email'] as const;
export type Way = (typeof WAYS)[number];

/** What an admin can point the room at. */
export const SERVICES = ['discord', 'slack', 'telegram', 'webhook'] as const;
export type Service = (typeof SERVICES)[number];

export type Channel = Way | Service;

/** What a group chat or a webhook can be sent. */
export const POSTED_KINDS = [
  'registration-open',
  'moved',
  'starts-soon',
  'started',
  'late-entry-closing',
  'final-table',
  'results',
  'standings',
  'cancelled',
] as const;
export type PostedKind = (typeof POSTED_KINDS)[number];

/** What a member can be sent, and the ways in which they are until they choose. */
export const USUAL_WAYS = {
  reminder: ['push', 'email'],
  moved: ['push', 'email'],
  started: ['push'],
  'blinding-out': ['push'],
  'next-stage': ['push', 'email'],
  'seat-opened': ['push', 'email'],
  won: ['push'],
  results: ['email'],
  cancelled: ['push', 'email'],
  'report-answered': ['push', 'email'],
} satisfies Record<string, Way[]>;
export type PersonalKind = keyof typeof USUAL_WAYS;
export const PERSONAL_KINDS = Object.keys(USUAL_WAYS) as PersonalKind[];

/** A stored kind or fact is never renamed. */
export type MessageKind = PostedKind | PersonalKind | 'test';

export type Choices = Record<Way, PersonalKind[]>;

export function usualKinds(way: Way): PersonalKind[] {
  return PERSONAL_KINDS.filter((kind) => (USUAL_WAYS[kind] as Way[]).includes(way));
}

/** How long before a start each hears of it. Mail and chats are read less often than a phone. */
export const LEAD_MS = { post: HOUR_MS, email: HOUR_MS, push: 15 * MINUTE_MS };
export const LATE_ENTRY_LEAD_MS = 10 * MINUTE_MS;

/** How long after it has happened each is still worth sending. The other kinds name a time. */
export const FRESH_FOR_MS = {
  'registration-open': DAY_MS,
  moved: DAY_MS,
  started: 15 * MINUTE_MS,
  'blinding-out': 10 * MINUTE_MS,
  'final-table': 30 * MINUTE_MS,
  'seat-opened': DAY_MS,
  won: DAY_MS,
  results: 48 * HOUR_MS,
  standings: 48 * HOUR_MS,
  cancelled: DAY_MS,
  'report-answered': 48 * HOUR_MS,
  test: 5 * MINUTE_MS,
} satisfies Partial<Record<MessageKind, number>>;

/** Ids and numbers only. Names and sentences are added when the message is sent. */
export interface MessageFacts {
  /** The start that it warns of, in milliseconds since 1970. */
  at?: number;
  stage?: StageName['stage'];
  number?: number;
  cents?: Cents;
  /** What was won is a ticket. */
  ticket?: boolean;
  /** The results are sent again, after a disqualification. */
  corrected?: true;
  seasonId?: string;
  /** Why the next on a waiting list could not be entered. */
  refusal?: string;
  /** The one destination that a test is for. */
  destinationId?: string;
}

/** What a push message holds, for the service worker to show. */
export interface PushPayload {
  title: string;
  body: string;
  /** The page that a tap opens. */
  path: string;
  /** A notification takes the place of the last with the same tag. */
  tag: string;
}
