/** The reverse of `pack.ts`. An object's values are read in the order of its keys here. */
import type { Award, HandEvent, Winner } from '../../../engine/hand/events';
import type { HandSetup } from '../../../engine/hand/hand';
import {
  HAND_RECORD_FORMAT,
  type HandRecord,
  type RecordedPlayer,
} from '../../../engine/history/record';
import { invariant, must } from '../../../engine/invariant';
import { ByteReader } from './bytes';
import {
  ANTE_CODES,
  EVENT_CODES,
  GAME_CODES,
  MOVE_CODES,
  PACKED_FORMAT,
  POST_CODES,
  PURCHASE_CODES,
  STAGE_CODES,
  STREET_CODES,
} from './codes';

export interface NamelessRecord extends Omit<HandRecord, 'players'> {
  players: Omit<RecordedPlayer, 'name'>[];
}

/** The columns of `private.hands` that hold a record, in any format. */
export interface RecordColumns {
  /** Format 1. */
  record: NamelessRecord | null;
  packed: Uint8Array | null;
  userIds: string[];
  entryIds: string[] | null;
}

/** Throws if the hand is damaged, or in a format that this version does not know. */
export function unpackHand({ record, packed, userIds, entryIds }: RecordColumns): NamelessRecord {
  if (!packed) {
    const stored = must(record, 'a stored hand has no record');
    requireFormat(stored.format, HAND_RECORD_FORMAT);
    return stored;
  }
  const from = new ByteReader(packed);
  requireFormat(from.number(), PACKED_FORMAT);
  const hand: NamelessRecord = {
    format: HAND_RECORD_FORMAT,
    number: from.number(),
    table: from.number(),
    seatCount: from.number(),
    level: from.number(),
    ...from.optional(() => ({ stage: { stage: from.word(STAGE_CODES), number: from.number() } })),
    setup: unpackSetup(from),
    players: from.list((place) => ({
      seat: from.number(),
      entryId: must(entryIds?.[place]),
      playerId: must(userIds[place]),
      bot: from.flag(),
      ...from.optional(() => ({ bountyCents: from.number() })),
    })),
    events: from.list(() => unpackEvent(from)),
  };
  const bounties = from.list(() => ({
    seat: from.number(),
    from: from.number(),
    paidCents: from.number(),
    addedCents: from.number(),
    bountyCents: from.number(),
  }));
  const purchases = from.list(() => ({
    seat: from.number(),
    kind: from.word(PURCHASE_CODES),
    chips: from.number(),
    cents: from.number(),
  }));
  from.finish();
  if (bounties.length > 0) hand.bounties = bounties;
  if (purchases.length > 0) hand.purchases = purchases;
  return hand;
}

function requireFormat(format: number, known: number): void {
  invariant(format === known, `a hand is stored in the unknown format ${format}`);
}

function unpackSetup(from: ByteReader): HandSetup {
  const game = from.word(GAME_CODES);
  return {
    players: from.list(() => ({ seat: from.number(), stack: from.number() })),
    positions: { button: from.number(), smallBlind: from.number(), bigBlind: from.number() },
    stakes: {
      small: from.number(),
      big: from.number(),
      ante: from.number(),
      anteKind: from.word(ANTE_CODES),
    },
    ...(game && { game }),
  };
}

function unpackEvent(from: ByteReader): HandEvent {
  const type = from.word(EVENT_CODES);
  switch (type) {
    case 'dealt':
    case 'showdown':
      return { type };
    case 'posted':
      return { type, seat: from.number(), post: from.word(POST_CODES), chips: from.number() };
    case 'acted':
      return {
        type,
        seat: from.number(),
        move: from.word(MOVE_CODES),
        chips: from.number(),
        bet: from.number(),
        allIn: from.flag(),
      };
    case 'returned':
      return { type, seat: from.number(), chips: from.number() };
    case 'collected':
      return { type, pots: from.numbers() };
    case 'board':
      return { type, street: from.word(STREET_CODES), cards: from.cards() };
    case 'shown':
      return { type, seat: from.number(), cards: from.cards() };
    case 'mucked':
      return { type, seat: from.number() };
    case 'awarded':
      return { type, awards: from.list(() => unpackAward(from)) };
  }
}

function unpackAward(from: ByteReader): Award {
  return {
    pot: from.number(),
    contenders: from.numbers(),
    winners: unpackWinners(from),
    ...from.optional(() => ({ lowWinners: unpackWinners(from) })),
  };
}

function unpackWinners(from: ByteReader): Winner[] {
  return from.list(() => ({
    seat: from.number(),
    chips: from.number(),
    hand: from.optional(() => ({ name: from.text(), cards: from.cards() })),
  }));
}
