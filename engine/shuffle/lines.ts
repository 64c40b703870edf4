/** The lines of an event's shuffle record, and the text that stands for each in its hash. */
import * as z from 'zod/mini';
import type { HoleCards } from '../cards/card';
import type { HandRecord } from '../history/record';
import { HEX_256 } from './hex';

/** The newest. A record of hold'em hands alone has format 1, which every release can check. */
export const RECORD_FORMAT = 2;

const hex = z.string().check(z.regex(HEX_256));
/** Nothing with a space, a colon or a line break, which part the fields in what is hashed. */
const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const count = z.int().check(z.minimum(0));
const seat = z.int().check(z.minimum(1), z.maximum(10));
const cards = z.string().check(z.regex(/^([2-9TJQKA][shdc]){0,5}$/));

export const LINE_SCHEMAS = {
  shuffle: z.object({
    type: z.literal('shuffle'),
    format: z.literal([1, RECORD_FORMAT]),
    event: id,
    name: z.string(),
    commitment: hex,
    secret: hex,
    contributions: count,
    contributions_hash: hex,
    hands: count,
    hands_hash: hex,
  }),
  contribution: z.object({ type: z.literal('contribution'), player: id, value: hex }),
  hand: z.object({
    type: z.literal('hand'),
    hand: z.int().check(z.minimum(1)),
    table: count,
    button: seat,
    void: z.boolean(),
    board: cards,
    /** In the order of dealing. `shown` is empty for cards that stayed face down. */
    seats: z
      .array(z.object({ seat, player: id, dealt: cards, shown: cards }))
      .check(z.minLength(2), z.maxLength(10)),
  }),
  /** `number` is 0 for one that was never opened. */
  envelope: z.object({ type: z.literal('envelope'), number: count, cents: count }),
};

export type HeadLine = z.infer<typeof LINE_SCHEMAS.shuffle>;
export type ContributionLine = z.infer<typeof LINE_SCHEMAS.contribution>;
export type HandLine = z.infer<typeof LINE_SCHEMAS.hand>;
export type EnvelopeLine = z.infer<typeof LINE_SCHEMAS.envelope>;
export type RecordLine = HeadLine | ContributionLine | HandLine | EnvelopeLine;

/** From what the room stored as it dealt, never from the deck that it is to be checked against. */
export function handLine(
  record: HandRecord,
  holeCards: readonly HoleCards[] | null,
  isVoid: boolean,
): HandLine {
  const { events } = record;
  const shownAt = (at: number): string =>
    events
      .flatMap((each) => (each.type === 'shown' && each.seat === at ? each.cards : []))
      .join('');
  return {
    type: 'hand',
    hand: record.number,
    table: record.table,
    button: record.setup.positions.button,
    void: isVoid,
    board: events.flatMap((each) => (each.type === 'board' ? each.cards : [])).join(''),
    seats: record.players.map((player, index) => ({
      seat: player.seat,
      player: player.playerId,
      dealt: holeCards?.[index]?.join('') ?? '',
      shown: shownAt(player.seat),
    })),
  };
}

export function contributionText({ player, value }: ContributionLine): string {
  return `${player}:${value}\n`;
}

export function handText(line: HandLine): string {
  const seats = line.seats.map((at) => `${at.seat}:${at.player}:${at.dealt}:${at.shown}`);
  const state = line.void ? 'void' : 'played';
  return `${line.table}:${line.hand}:${line.button}:${state}:${line.board} ${seats.join(' ')}\n`;
}

export function envelopeText({ number, cents }: EnvelopeLine): string {
  return `envelope:${number}:${cents}\n`;
}

/** As they stand in the file: one JSON object a line. */
export function writeLines(lines: readonly RecordLine[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** The file cannot be read as a record from this point on. */
export interface Damage {
  type: 'damage';
  problem: string;
}

export const NOT_A_RECORD = 'This is not a shuffle record: download it from the event’s page.';
