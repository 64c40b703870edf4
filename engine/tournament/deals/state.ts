import { must } from '../../invariant';
import { DEAL_METHODS, type DealMethod } from '../../prizes/deal';
import type { Cents } from '../../units';
import type { Entry } from '../entry';
import { FINAL_TABLE, playersAt } from '../tables/table';
import type { Tournament } from '../tournament';
import { noDeal } from './progress';

export function finalists(t: Tournament): Entry[] {
  const table = t.tables.open.get(FINAL_TABLE);
  return table ? playersAt(table) : [];
}

/** An event has one deal at most, and only once its prizes are fixed. */
export function mayMakeDeal({ rules, progress, ladder }: Tournament): boolean {
  if (!rules.allowChops || !progress.finalTable || progress.outcome) return false;
  return progress.chop.agreed === null && ladder !== null && ladder.prizesCents.length > 0;
}

/** The house's bots go along with the people, who may therefore offer them only what is fair. */
export function methodsOpen(t: Tournament): DealMethod[] {
  return finalists(t).some((entry) => entry.bot) ? ['icm'] : [...DEAL_METHODS];
}

export function isUnanimous(t: Tournament): boolean {
  return finalists(t).every((entry) => entry.bot || t.willing.has(must(entry.seat)));
}

/** Only the player is told. Writing their entry would show who it was to a reader of the rows. */
export function setWilling(t: Tournament, entry: Entry, willing: boolean): void {
  t.willing[willing ? 'add' : 'delete'](must(entry.seat));
  t.journal.seats.add(entry);
  t.journal.willing = true;
}

export function forgetWilling(t: Tournament): void {
  t.willing.clear();
  for (const entry of finalists(t)) t.journal.seats.add(entry);
  t.journal.willing = true;
}

/** Drops the requests and any talks. */
export function startAfresh(t: Tournament): void {
  if (t.progress.chop.askedAmong === null) return;
  t.progress.chop = noDeal(t.progress.chop.round + 1);
  forgetWilling(t);
  t.journal.milestone = true;
}

export function dealShareOf({ progress }: Tournament, { id }: Entry): Cents {
  return progress.chop.agreed?.shares.find(({ entryId }) => entryId === id)?.cents ?? 0;
}
