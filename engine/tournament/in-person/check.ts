/** Whether an act can be recorded. It is asked before anything is paid for it. */
import { saleRefusal, type PurchaseKind } from '../../event/rebuys';
import { mostToPlayFor } from '../../prizes/deal';
import { ladderFor } from '../../prizes/format-ladder';
import { MAX_ICM_PLAYERS } from '../../prizes/icm';
import type { Entry } from '../entry';
import { asBuyer } from '../rebuys/purchases';
import { paidField, placesPaid, playersLeft } from '../results/field';
import { isTableSpare, needBalancing } from '../tables/balance';
import { freeSeats } from '../tables/table';
import { tableOf, type Tournament } from '../tournament';
import { nightOf, seatedEntries, seatedEntry } from './acts';
import type { NightCommand, NightOrder, NightRefusal } from './commands';
import { correctionRefusal } from './correct';
import { isDecided } from './results';
import { hasFreeSeat, seatingDue } from './seats';
import { undoRefusal, withdrawalRefusal } from './undo';

export function isRepeat(t: Tournament, { key }: NightOrder): boolean {
  return nightOf(t).keys.includes(key);
}

export function orderRefusal(t: Tournament, order: NightOrder): NightRefusal | null {
  if (t.progress.outcome) return 'event-over';
  return isOvertaken(t, order) ? 'changed-meanwhile' : commandRefusal(t, order.command);
}

/**
 * An act on one player is out of date only if another has been about them, so two directors can
 * work at two tables. One that moves tables or fixes prizes must have seen everything.
 */
function isOvertaken(t: Tournament, { seen, command }: NightOrder): boolean {
  const { revision, touched } = nightOf(t);
  if (seen > revision) return true;
  if (['start', 'enter', 'undo'].includes(command.type)) return false;
  const isNewer = (entryId: string): boolean => (touched[entryId] ?? 0) > seen;
  if (command.type === 'count') return command.counts.some(({ entryId }) => isNewer(entryId));
  const onePlayer = 'entryId' in command && command.type !== 'balance';
  return onePlayer ? isNewer(command.entryId) : seen < revision;
}

export function mayDeal(t: Tournament): boolean {
  if (!t.rules.allowChops || t.progress.chop.agreed || !nightOf(t).started) return false;
  return !isDecided(t) && playersLeft(t) <= MAX_ICM_PLAYERS && placesPaid(t) > 0;
}

function commandRefusal(t: Tournament, command: NightCommand): NightRefusal | null {
  const { chop, finalTable } = t.progress;
  switch (command.type) {
    case 'start':
      return nightOf(t).started ? 'clock-started' : null;
    case 'enter':
      if (chop.agreed) return 'deal-stands';
      return finalTable && !hasFreeSeat(t) ? 'final-table-stands' : null;
    case 'final-table':
      return seatingDue(t)?.type === 'final-table' ? null : 'not-due';
    case 'break-table':
      return isTableSpare(t) && t.tables.open.has(command.table) ? null : 'not-due';
    case 'count':
      return command.counts.every(({ entryId }) => seatedEntry(t, entryId)) ? null : 'not-seated';
    case 'deal':
      return dealRefusal(t, command);
    case 'undo':
      return undoRefusal(t, command.act);
    case 'correct':
      return correctionRefusal(t, command);
    case 'confirm':
      return isDecided(t) ? null : 'not-decided';
    default: {
      const entry = seatedEntry(t, command.entryId);
      return entry ? playerRefusal(t, entry, command) : 'not-seated';
    }
  }
}

function playerRefusal(
  t: Tournament,
  entry: Entry,
  command: Exclude<Extract<NightCommand, { entryId: string }>, { type: 'correct' }>,
): NightRefusal | null {
  switch (command.type) {
    case 'withdraw':
      return withdrawalRefusal(t, entry);
    case 'bust-out': {
      if (!nightOf(t).started) return 'clock-not-started';
      if (isDecided(t)) return 'nothing-to-play-for';
      const winners = new Set(command.by.filter((id) => id !== entry.id && seatedEntry(t, id)));
      return winners.size === command.by.length ? null : 'winner-not-seated';
    }
    case 'rebuy':
    case 'add-on':
      return t.progress.chop.agreed ? 'deal-stands' : purchaseRefusal(t, entry, command.type);
    case 'balance': {
      const next = seatedEntry(t, command.nextEntryId);
      return next && needBalancing(tableOf(t, entry), tableOf(t, next)) ? null : 'not-due';
    }
    case 'move': {
      const table = t.tables.open.get(command.table);
      return table && freeSeats(table).includes(command.seat) ? null : 'seat-not-free';
    }
  }
}

/** The director sees the stack, and may be catching up after the period. Only the limits hold. */
function purchaseRefusal(t: Tournament, entry: Entry, kind: PurchaseKind): NightRefusal | null {
  const terms = t.rules.rebuys;
  if (!terms || (kind === 'add-on' && terms.addOnChips === 0)) return 'not-on-sale';
  return saleRefusal(terms, 'add-on', { ...asBuyer(t, entry), deciding: true }, kind);
}

function dealRefusal(
  t: Tournament,
  { counts, playForCents }: NightCommand & { type: 'deal' },
): NightRefusal | null {
  if (!mayDeal(t)) return t.progress.chop.agreed ? 'deal-stands' : 'deal-not-open';
  const players = seatedEntries(t);
  const isCounted = ({ id }: Entry): boolean =>
    counts.some(({ entryId, chips }) => entryId === id && chips > 0);
  if (counts.length !== players.length || !players.every(isCounted)) return 'counts-missing';
  const mostCents = mostToPlayFor(ladderFor(t.rules.prizes, paidField(t)));
  return playForCents > mostCents ? 'too-much-to-play-for' : null;
}
