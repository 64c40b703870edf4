import { clearTable } from '../hand/deal';
import { HAND_RECORD_FORMAT, type HandRecord } from '../history/record';
import { must } from '../invariant';
import { bustOut, removeFromPlay } from './bust-outs';
import { refOf } from './entry';
import { entryAt, playersAt, type Deal, type Table } from './table';
import { tellTable, type Tournament } from './tournament';

/** Writes a decided hand into the record and the stacks, and sends away those who are out. */
export function finishHand(t: Tournament, table: Table): void {
  const deal = must(table.deal);
  const { hand } = deal;
  clearTable(hand);
  t.progress.handsPlayed++;
  t.journal.hands.push({
    record: recordOf(table, deal),
    holeCards: hand.players.map((player) => player.cards),
    durationMs: t.progress.now - deal.startedAt,
  });

  const busted = [];
  for (const { seat, stack } of hand.players) {
    const entry = entryAt(table, seat);
    if (stack === entry.stack) continue;
    if (stack === 0 && !entry.notes.leaving) {
      const lastPot = must(hand.awards.findLast((award) => award.contenders.includes(seat)));
      const winners = lastPot.winners.map((won) => entryAt(table, won.seat));
      entry.notes.knockedOutBy = winners.map(refOf);
      for (const winner of winners) {
        const share = { ways: winners.length, paidCents: 0, addedCents: 0 };
        t.journal.knockouts.push({ hand: deal.number, victim: entry, winner, ...share });
      }
      entry.notes.lastStack = entry.stack;
      entry.lastHand = deal.number;
      busted.push(entry);
    }
    entry.stack = stack;
    t.journal.entries.add(entry);
  }
  t.journal.tables.add(table);
  endDeal(t, table, false);
  for (const entry of busted) bustOut(t, entry, table);
}

/** The hand never happened: everybody keeps the stack with which they began it. */
export function voidHand(t: Tournament, table: Table): void {
  endDeal(t, table, true);
}

function endDeal(t: Tournament, table: Table, voided: boolean): void {
  t.floor.update(table, () => (table.deal = null));
  table.dueAt = null;
  table.activeAt = t.progress.now;
  t.journal.deals.add(table);
  tellTable(t, table, { type: 'hand-ended', voided });
  for (const entry of playersAt(table)) if (entry.notes.leaving) removeFromPlay(t, entry, table);
}

function recordOf(table: Table, { hand, number, level }: Deal): HandRecord {
  return {
    format: HAND_RECORD_FORMAT,
    number,
    table: table.number,
    seatCount: table.seats.length,
    level,
    setup: hand.setup,
    players: hand.players.map(({ seat }) => {
      const { id, playerId, name, bot } = entryAt(table, seat);
      return { seat, entryId: id, playerId, name, bot };
    }),
    events: hand.events,
  };
}
