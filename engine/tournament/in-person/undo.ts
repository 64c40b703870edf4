/** Taking back any one act. What was recorded after it stays, and places and bounties are counted again. */
import { offerOf } from '../../event/rebuys';
import { must } from '../../invariant';
import type { Entry } from '../entry';
import type { FeedEvent } from '../feed';
import { refOf } from '../player';
import { boughtBy, COUNTED_AS, refundPurchase } from '../rebuys/purchases';
import {
  closeTable,
  openTable,
  randomSeatAtShortestTable,
  spareSeat,
  standUp,
} from '../tables/seating';
import { FINAL_TABLE, playersAt, type Table } from '../tables/table';
import { tableOf, tellMilestone, tellPlayer, type Tournament } from '../tournament';
import { actsOf, entryOf, nightOf, seatedEntry } from './acts';
import { setCount, UNCOUNTED } from './chips';
import { holdClock } from './clock';
import type { NightRefusal } from './commands';
import type { Act, Move } from './night';
import { recountAndRetell } from './results';
import { hasFreeSeat, nearestTo, putAt, tableWithRoom } from './seats';

export function undoRefusal(t: Tournament, number: number): NightRefusal | null {
  const act = nightOf(t).acts.find((each) => each.number === number);
  if (!act) return 'no-such-act';
  const [deal] = actsOf(t, 'deal');
  const isUnderDeal = deal !== undefined && number < deal.number;
  switch (act.type) {
    case 'start':
      return actsOf(t, 'bust-out', 'deal').length > 0 ? 'play-recorded' : null;
    case 'enter':
    case 're-enter':
      return withdrawalRefusal(t, entryOf(t, act.entryId));
    case 'bust-out': {
      const entry = entryOf(t, act.entryId);
      if (isUnderDeal) return 'deal-stands';
      if (t.byPlayer.get(entry.playerId) !== entry) return 'entered-again';
      if (hasFreeSeat(t)) return null;
      if (t.progress.finalTable) return 'final-table-stands';
      const brokenSince = actsOf(t, 'break-table').some((broken) => broken.number > number);
      return brokenSince ? 'every-seat-taken' : null;
    }
    case 'rebuy':
    case 'add-on':
      return isUnderDeal ? 'deal-stands' : null;
    case 'move': {
      const { from, to } = must(act.moves[0]);
      const entry = seatedEntry(t, act.entryId);
      const back = must(from).table;
      const isThere = entry?.table === to.table && entry.seat === to.seat;
      return isThere && tableWithRoom(t, back) ? null : 'moved-since';
    }
    case 'break-table':
      if (t.tables.open.has(act.table)) return 'table-in-use';
      return t.progress.finalTable ? 'final-table-stands' : null;
    default:
      return null;
  }
}

export function withdrawalRefusal(t: Tournament, { id }: Entry): NightRefusal | null {
  if (t.progress.chop.agreed) return 'deal-stands';
  const isInBustOut = actsOf(t, 'bust-out').some(({ entryId, by }) =>
    [entryId, ...by].includes(id),
  );
  const hasBought = actsOf(t, 'rebuy', 'add-on').some(({ entryId }) => entryId === id);
  if (isInBustOut || hasBought) return 'entry-has-acts';
  const players = new Set(t.entries.filter((each) => each.id !== id).map((each) => each.playerId));
  return players.size < 2 || t.tables.seated < 2 ? 'last-two-entries' : null;
}

export function undo(t: Tournament, act: Act): void {
  if (act.type === 'enter' || act.type === 're-enter') return withdraw(t, entryOf(t, act.entryId));
  strike(t, (each) => each === act);
  tellMilestone(t, {
    type: 'undone',
    act: act.type,
    items: act.items,
    ...('entryId' in act && { player: refOf(entryOf(t, act.entryId)) }),
    ...('table' in act && { table: act.table }),
  });
  reverse(t, act);
}

function reverse(t: Tournament, act: Act): void {
  switch (act.type) {
    case 'start':
      return holdClock(t);
    case 'bust-out': {
      const entry = entryOf(t, act.entryId);
      entry.status = 'playing';
      putAt(t, entry, nearestTo(t, act.from) ?? spareSeat(t));
      // Later places move too, but the feed has called them provisional.
      return recountAndRetell(t, ({ notes }) => notes.bounty?.cents);
    }
    case 'rebuy':
    case 'add-on':
      return takeChipsBack(t, act);
    case 'move':
      return putAt(t, entryOf(t, act.entryId), must(nearestTo(t, must(act.moves[0]?.from))));
    case 'break-table':
      openTable(t, act.table);
      return sendBack(t, act.moves);
    case 'final-table': {
      const final = must(t.tables.open.get(FINAL_TABLE));
      for (const number of act.tables) openTable(t, number);
      t.progress.finalTable = false;
      return closeTable(t, final, () => {
        sendBack(t, act.moves, final);
        for (const entry of playersAt(final)) putAt(t, entry, randomSeatAtShortestTable(t), final);
      });
    }
    case 'count':
      for (const { entryId, chips, before } of act.counts) {
        const entry = seatedEntry(t, entryId);
        if (entry?.stack === chips) setCount(t, entry, before);
      }
      return;
    case 'deal':
      t.progress.chop.agreed = null;
      return;
    default:
      return;
  }
}

/** Their old seats are free, since the table has only just opened again. */
function sendBack(t: Tournament, moves: readonly Move[], closing?: Table): void {
  for (const { entryId, from } of moves) {
    const entry = seatedEntry(t, entryId);
    if (entry) putAt(t, entry, must(nearestTo(t, must(from))), closing);
  }
}

function takeChipsBack(t: Tournament, act: Extract<Act, { purchaseId: number }>): void {
  const { type: kind, entryId, purchaseId: id } = act;
  const entry = entryOf(t, entryId);
  const sale = must(t.progress.sale);
  const { cents, chips } = offerOf(must(t.rules.rebuys), kind);
  boughtBy(entry)[COUNTED_AS[kind]]--;
  sale[COUNTED_AS[kind]]--;
  sale.cents -= cents;
  t.progress.chipsIssued -= chips;
  setCount(t, entry, UNCOUNTED);
  refundPurchase(t, { id, entryId, playerId: entry.playerId, kind });
}

/** The engine forgets the entry. Its row is for the caller to withdraw and refund. */
export function withdraw(t: Tournament, entry: Entry): void {
  const struck = strike(t, (act) => 'entryId' in act && act.entryId === entry.id);
  const earlier = t.entries.findLast((each) => each !== entry && each.playerId === entry.playerId);
  const event: FeedEvent = {
    type: 'undone',
    act: earlier ? 're-enter' : 'enter',
    player: refOf(entry),
    items: struck.flatMap(({ items }) => items),
  };
  tellMilestone(t, event);
  standUp(t, entry, tableOf(t, entry));
  entry.status = 'removed';
  t.journal.entries.delete(entry);
  t.entries.splice(t.entries.indexOf(entry), 1);
  t.progress.entries--;
  t.progress.chipsIssued -= t.rules.startingStack;
  if (earlier) {
    t.byPlayer.set(entry.playerId, earlier);
    tellPlayer(t, earlier);
  } else t.byPlayer.delete(entry.playerId);
}

function strike(t: Tournament, isStruck: (act: Act) => boolean): Act[] {
  const night = nightOf(t);
  const struck = night.acts.filter(isStruck);
  night.acts = night.acts.filter((act) => !isStruck(act));
  return struck;
}
