/** Writes every event of a hand as it happened, so that reading it needs no rule of the game. */
import type { Award, HandEvent, Winner } from '../../../engine/hand/events';
import type { HandSetup } from '../../../engine/hand/hand';
import type { HandRecord } from '../../../engine/history/record';
import { ByteWriter } from './bytes';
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

/** All but the players' names, which are joined when a hand is read, and their ids, which have columns. */
export function packHand(record: HandRecord): Buffer {
  const out = new ByteWriter().number(PACKED_FORMAT);
  out.number(record.number).number(record.table).number(record.seatCount).number(record.level);
  out.optional(record.stage, ({ stage, number }) => out.word(STAGE_CODES, stage).number(number));
  packSetup(out, record.setup);
  out.list(record.players, ({ seat, bot, bountyCents }) => {
    out.number(seat).flag(bot);
    out.optional(bountyCents, (cents) => out.number(cents));
  });
  out.list(record.events, (event) => packEvent(out, event));
  out.list(record.bounties ?? [], ({ seat, from, paidCents, addedCents, bountyCents }) =>
    out.number(seat).number(from).number(paidCents).number(addedCents).number(bountyCents),
  );
  out.list(record.purchases ?? [], ({ seat, kind, chips, cents }) =>
    out.number(seat).word(PURCHASE_CODES, kind).number(chips).number(cents),
  );
  return out.finish();
}

function packSetup(out: ByteWriter, { game, players, positions, stakes }: HandSetup): void {
  out.word(GAME_CODES, game);
  out.list(players, ({ seat, stack }) => out.number(seat).number(stack));
  out.number(positions.button).number(positions.smallBlind).number(positions.bigBlind);
  out.number(stakes.small).number(stakes.big).number(stakes.ante).word(ANTE_CODES, stakes.anteKind);
}

function packEvent(out: ByteWriter, event: HandEvent): ByteWriter {
  out.word(EVENT_CODES, event.type);
  switch (event.type) {
    case 'dealt':
    case 'showdown':
      return out;
    case 'posted':
      return out.number(event.seat).word(POST_CODES, event.post).number(event.chips);
    case 'acted':
      out.number(event.seat).word(MOVE_CODES, event.move);
      return out.number(event.chips).number(event.bet).flag(event.allIn);
    case 'returned':
      return out.number(event.seat).number(event.chips);
    case 'collected':
      return out.numbers(event.pots);
    case 'board':
      return out.word(STREET_CODES, event.street).cards(event.cards);
    case 'shown':
      return out.number(event.seat).cards(event.cards);
    case 'mucked':
      return out.number(event.seat);
    case 'awarded':
      return out.list(event.awards, (award) => packAward(out, award));
  }
}

function packAward(out: ByteWriter, { pot, contenders, winners, lowWinners }: Award): void {
  out.number(pot).numbers(contenders);
  packWinners(out, winners);
  out.optional(lowWinners, (lows) => packWinners(out, lows));
}

function packWinners(out: ByteWriter, winners: Winner[]): void {
  out.list(winners, ({ seat, chips, hand }) => {
    out.number(seat).number(chips);
    out.optional(hand, ({ name, cards }) => out.text(name).cards(cards));
  });
}
