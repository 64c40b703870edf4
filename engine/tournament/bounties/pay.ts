import { must } from '../../invariant';
import type { Entry } from '../entry';
import type { Debt } from '../journal';
import { tellPlayer, type Tournament } from '../tournament';

export function payBounty(t: Tournament, entry: Entry, debt: Omit<Debt, 'entryId'>): void {
  must(entry.notes.bounty).wonCents += debt.cents;
  t.journal.debts.push({ entryId: entry.id, ...debt });
  t.progress.prizesPaid = true;
  tellPlayer(t, entry);
}
