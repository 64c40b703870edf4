/** Recording an act that `orderRefusal` has passed. */
import { must } from '../../invariant';
import { ladderFor } from '../../prizes/format-ladder';
import { beginLevel } from '../clock/blinds';
import { resume } from '../clock/pause';
import { dealOn } from '../deals/talks';
import { viewDeal } from '../deals/view';
import type { Entrant, Entry, Purchase } from '../entry';
import { boughtBy, COUNTED_AS, deliverChips } from '../rebuys/purchases';
import { closeForGood, isLateRegistrationOver } from '../registration';
import { watchBubble } from '../results/bubble';
import { bustOut } from '../results/bust-outs';
import { paidField, placesPaid, playersLeft } from '../results/field';
import { breakTable } from '../tables/balance';
import { formFinalTable } from '../tables/final-table';
import { seatLateEntries } from '../tables/late-entries';
import { move } from '../tables/seating';
import { recordedMark, tableOf, tellMilestone, type Tournament } from '../tournament';
import { entryIdsOf, entryOf, nightOf, revise, seatedEntries, spotOf } from './acts';
import { setCount, UNCOUNTED } from './chips';
import type { NightCommand, NightOrder } from './commands';
import { correct } from './correct';
import type { Act, Deed } from './night';
import { confirm, recount, tellOut } from './results';
import { putAt, seatForBigBlind, watchSeats } from './seats';
import { undo, withdraw } from './undo';

/** What was paid for an entry, a rebuy or an add-on. */
export interface Paid {
  entrant?: Entrant;
  purchase?: Purchase;
}

export interface Recorded {
  /** The act that was taken back. */
  undone?: Act;
  /** An entry that no longer counts, and must be refunded. */
  withdrawn?: Entry;
}

export function recordOrder(
  t: Tournament,
  { key, command }: NightOrder,
  paid: Paid = {},
): Recorded {
  nightOf(t).keys.push(key);
  switch (command.type) {
    case 'confirm':
      revise(t, [], []);
      confirm(t);
      return {};
    case 'enter':
      // The format lists the act, as it does when a member enters by themselves.
      seatLateEntries(t, [must(paid.entrant)]);
      watchField(t);
      return {};
    case 'correct':
      correct(t, command);
      revise(t, [command.entryId], []);
      return {};
    case 'withdraw':
    case 'undo':
      return takeBack(t, command);
    default:
      addAct(t, command, paid);
      return {};
  }
}

type Doing = Exclude<NightCommand, { type: 'enter' | 'correct' | 'withdraw' | 'undo' }>;

function addAct(t: Tournament, command: Doing, paid: Paid): void {
  const firstItem = t.journal.feed.length;
  const movesSince = watchSeats(t);
  const number = nightOf(t).revision + 1;
  const act: Act = { ...carryOut(t, command, paid), number, moves: movesSince(), items: [] };
  nightOf(t).acts.push(act);
  if (act.type === 'bust-out') {
    recount(t);
    tellOut(t, entryOf(t, act.entryId));
  }
  watchField(t);
  act.items = t.journal.feed.slice(firstItem).map((item) => item.number);
  const about = act.type === 'bust-out' ? [act.entryId] : entryIdsOf(act);
  revise(t, about, isRenumbering(act) ? [] : act.moves);
}

/** The last table has become the final table, and nobody has to get up. */
function isRenumbering(act: Act): boolean {
  return act.type === 'final-table' && act.tables.length === 1;
}

function carryOut(t: Tournament, command: Doing, paid: Paid): Deed {
  switch (command.type) {
    case 'bust-out': {
      const entry = entryOf(t, command.entryId);
      const from = spotOf(entry);
      entry.stack = 0;
      bustOut(t, entry, tableOf(t, entry));
      return { ...command, from };
    }
    case 'rebuy':
    case 'add-on': {
      const [entry, purchase] = [entryOf(t, command.entryId), must(paid.purchase)];
      boughtBy(entry)[COUNTED_AS[command.type]]++;
      boughtBy(entry).incoming.push(purchase);
      boughtBy(entry).lastId = purchase.id;
      deliverChips(t, entry, tableOf(t, entry));
      setCount(t, entry, UNCOUNTED);
      return { ...command, purchaseId: purchase.id };
    }
    case 'balance': {
      const entry = entryOf(t, command.entryId);
      const to = seatForBigBlind(t, entryOf(t, command.nextEntryId));
      move(t, entry, tableOf(t, entry), to, 'balance');
      return { type: 'move', entryId: entry.id };
    }
    case 'move': {
      const { entryId, table, seat } = command;
      putAt(t, entryOf(t, entryId), { table: must(t.tables.open.get(table)), seat });
      return { type: 'move', entryId };
    }
    case 'break-table':
      breakTable(t, must(t.tables.open.get(command.table)));
      return command;
    case 'count': {
      const counts = command.counts.map((count) => {
        return { ...count, before: entryOf(t, count.entryId).stack };
      });
      for (const { entryId, chips } of counts) setCount(t, entryOf(t, entryId), chips);
      tellMilestone(t, { type: 'chips-counted', players: counts.length });
      return { type: 'count', counts };
    }
    case 'deal': {
      for (const { entryId, chips } of command.counts) setCount(t, entryOf(t, entryId), chips);
      const deal = dealOn(command, ladderFor(t.rules.prizes, paidField(t)), seatedEntries(t));
      t.progress.chop.agreed = deal;
      tellMilestone(t, { type: 'chop-agreed', ...viewDeal(t, deal), ...recordedMark(t) });
      return { type: 'deal' };
    }
    default:
      return command.type === 'start' ? start(t) : formFinal(t);
  }
}

function start(t: Tournament): Deed {
  nightOf(t).started = true;
  resume(t);
  tellMilestone(t, { type: 'started', entries: t.progress.entries, tables: t.tables.open.size });
  beginLevel(t, t.progress.level);
  return { type: 'start' };
}

function formFinal(t: Tournament): Deed {
  const tables = [...t.tables.open.keys()];
  formFinalTable(t, tables.length > 1);
  return { type: 'final-table', tables };
}

function takeBack(
  t: Tournament,
  command: Extract<NightCommand, { type: 'withdraw' | 'undo' }>,
): Recorded {
  const { progress } = t;
  const movesSince = watchSeats(t);
  const undone =
    command.type === 'undo'
      ? must(nightOf(t).acts.find(({ number }) => number === command.act))
      : undefined;
  const about = command.type === 'undo' ? entryIdsOf(must(undone)) : [command.entryId];
  const entry = t.entries.find(({ id }) => id === about[0]);
  if (undone) undo(t, undone);
  else withdraw(t, must(entry));

  if (!progress.finalTable && !isDoorShut(t)) progress.registration = 'open';
  if (playersLeft(t) > placesPaid(t)) progress.inTheMoney = false;
  if (playersLeft(t) > (progress.bubble ?? Infinity)) progress.bubble = null;
  watchField(t);
  revise(t, about, undone && isRenumbering(undone) ? [] : movesSince());
  return { undone, withdrawn: entry?.status === 'removed' ? entry : undefined };
}

/** To members who would enter by themselves. The director can always record an entry. */
function isDoorShut(t: Tournament): boolean {
  return isLateRegistrationOver(t) || t.format.isTooLateToEnter(t);
}

function watchField(t: Tournament): void {
  if (t.progress.registration !== 'closed' && isDoorShut(t)) closeForGood(t);
  watchBubble(t);
}
