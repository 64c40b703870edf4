import { clearTable } from '../../hand/deal';
import { HAND_RECORD_FORMAT, type HandRecord, type RecordedBounty } from '../../history/record';
import { must } from '../../invariant';
import { knockOut } from '../bounties/knockouts';
import type { Knockout } from '../journal';
import { deliverChips, hasChipsComing } from '../rebuys/purchases';
import { endRebuyWait } from '../rebuys/wait';
import { bustOut, removeFromPlay } from '../results/bust-outs';
import { entryAt, playersAt, type OpenHand, type Table } from '../tables/table';
import { tellTable, type Tournament } from '../tournament';
import { rememberHand } from './bot-turn';

/** Writes a decided hand into the record and the stacks, and sends away those who are out. */
export function finishHand(t: Tournament, table: Table): void {
  const openHand = must(table.openHand);
  const { hand } = openHand;
  clearTable(hand);
  t.progress.handsPlayed++;
  rememberHand(t, table, hand);
  const record = recordOf(t, table, openHand);
  t.journal.hands.push({
    record,
    holeCards: hand.players.map((player) => player.cards),
    durationMs: t.progress.now - openHand.startedAt,
  });

  const busted = [];
  for (const { seat, stack } of hand.players) {
    const entry = entryAt(table, seat);
    if (stack === entry.stack) continue;
    const { leaving } = entry.notes;
    // A no-show's entry is refunded, bounty and all, and one who has bought chips plays on.
    if (stack === 0 && (leaving ? leaving === 'disqualified' : !hasChipsComing(entry))) {
      const lastPot = must(hand.awards.findLast((award) => award.contenders.includes(seat)));
      const winners = lastPot.winners.map((won) => entryAt(table, won.seat));
      const knockouts = knockOut(t, table, entry, winners);
      if (knockouts.some(({ paidCents }) => paidCents > 0)) {
        (record.bounties ??= []).push(...knockouts.map(recordedBounty));
      }
      if (!leaving) {
        entry.notes.lastStack = entry.stack;
        entry.lastHand = openHand.number;
        busted.push(entry);
      }
    }
    entry.stack = stack;
    t.journal.entries.add(entry);
  }
  t.journal.tables.add(table);
  closeHand(t, table, false);
  for (const entry of busted) bustOut(t, entry, table);
  if (!t.progress.sale) return;
  const purchases = playersAt(table).flatMap((entry) => deliverChips(t, entry, table));
  if (purchases.length > 0) record.purchases = purchases;
}

/** The hand never happened: everybody keeps the stack with which they began it. */
export function voidHand(t: Tournament, table: Table): void {
  const openHand = must(table.openHand);
  const holeCards = openHand.hand.players.map((player) => player.cards);
  t.journal.voided.push({ record: recordOf(t, table, openHand), holeCards });
  closeHand(t, table, true);
}

function closeHand(t: Tournament, table: Table, voided: boolean): void {
  if (t.progress.sale) endRebuyWait(t, table);
  t.tables.update(table, () => (table.openHand = null));
  table.dueAt = null;
  table.activeAt = t.progress.now;
  t.journal.openHands.add(table);
  tellTable(t, table, { type: 'hand-ended', voided });
  for (const entry of playersAt(table)) if (entry.notes.leaving) removeFromPlay(t, entry, table);
}

function recordOf(t: Tournament, table: Table, { hand, number, level }: OpenHand): HandRecord {
  const stage = t.format.stage(t);
  return {
    format: HAND_RECORD_FORMAT,
    number,
    table: table.number,
    seatCount: table.seats.length,
    level,
    ...(stage && { stage }),
    setup: hand.setup,
    players: hand.players.map(({ seat }) => {
      const { id, playerId, name, bot, notes } = entryAt(table, seat);
      const player = { seat, entryId: id, playerId, name, bot };
      return notes.bounty?.cents ? { ...player, bountyCents: notes.bounty.cents } : player;
    }),
    events: hand.events,
  };
}

function recordedBounty({ victim, winner, paidCents, addedCents }: Knockout): RecordedBounty {
  const bountyCents = must(winner.notes.bounty).cents;
  return { seat: must(winner.seat), from: must(victim.seat), paidCents, addedCents, bountyCents };
}
