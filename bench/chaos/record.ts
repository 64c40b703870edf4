import type { Card } from '../../engine/cards/card';
import type { PurchaseKind } from '../../engine/event/rebuys';
import type { Action } from '../../engine/hand/hand';
import type { Cents } from '../../engine/units';

/** The times are by the monotonic clock. */
export interface SentAction {
  action: Action;
  sentAt: number;
  acknowledgedAt: number | null;
}

/** `unknown` is a refusal that followed a try with no answer, which may have been carried out. */
export type Answer = 'confirmed' | 'refused' | 'unknown';

/** Something that a player wanted to pay for once, however many tries it took. */
export interface Order {
  playerId: string;
  kind: 'entry' | PurchaseKind;
  answer: Answer;
}

export interface Result {
  place: number | null;
  prizeCents: Cents;
}

/** All that the room told an event's players and its director, kept apart from the room. */
export class EventRecord {
  /** By `turnKey`. */
  readonly actions = new Map<string, SentAction>();
  /** Each as `cardKeys` writes it. */
  readonly cards = new Set<string>();
  readonly orders: Order[] = [];
  /** By entry: those that the room called final. */
  readonly results = new Map<string, Result>();
  /** By entry: the most that it was said to have won. */
  readonly bounties = new Map<string, Cents>();
  /** What the director was told had been recorded, in the words of the admins' log. */
  readonly acts: string[] = [];
  /** Of those, the bust-outs and purchases that were not undone, each with its entry's id. */
  readonly standingActs: string[] = [];
  /** How many of the actions were acknowledged. */
  acknowledged = 0;

  constructor(readonly tournamentId: string) {}
}

export function turnKey(hand: number, turn: number, playerId: string | undefined): string {
  return `hand ${hand}, turn ${turn}, by ${playerId}`;
}

/** `where` is a seat's number for hole cards. */
export function cardKeys(hand: number, where: number | 'board', cards: readonly Card[]): string[] {
  return cards.map((card, index) => `${hand}:${where}:${index}:${card}`);
}

/** The acts whose effect the verdict follows through every undo. */
export const UNDOABLE_ACTS: readonly string[] = ['bust-out', 'rebuy', 'add-on'];
