import { must } from '../../invariant';
import { CHOP_METHODS, type ChopMethod, type ChopTerms } from '../../prizes/chop';
import type { Cents, Chips } from '../../units';
import type { Entry } from '../entry';
import { FINAL_TABLE, playersAt } from '../table';
import type { Tournament } from '../tournament';

export interface Chop extends ChopTerms {
  /** The larger stack first, then the earlier entry. */
  shares: { entryId: string; stack: Chips; cents: Cents }[];
}

/** Play has stopped between hands, and the players have terms before them. Times are play time. */
export interface Talks {
  /** Counted from 1. An acceptance names it, so that nobody accepts terms they have not seen. */
  offer: number;
  chop: Chop;
  openedAt: number;
  endsAt: number;
}

/** Anybody may know all of this. Who has asked or accepted is in `Tournament.willing` alone. */
export interface ChopProgress {
  /** Rises when everybody must ask afresh. A command names it, so a late one changes nothing. */
  round: number;
  /** How many were left when somebody asked. Null while nobody has. */
  askedAmong: number | null;
  /** Everybody has asked, and the talks open as soon as no hand is running. */
  due: boolean;
  talks: Talks | null;
  agreed: Chop | null;
}

export function noChop(round = 1): ChopProgress {
  return { round, askedAmong: null, due: false, talks: null, agreed: null };
}

export function finalists(t: Tournament): Entry[] {
  const table = t.floor.tables.get(FINAL_TABLE);
  return table ? playersAt(table) : [];
}

/** An event has one chop at most, and only once its prizes are fixed. */
export function mayChop({ rules, progress, ladder }: Tournament): boolean {
  if (!rules.allowChops || !progress.finalTable || progress.outcome) return false;
  return progress.chop.agreed === null && ladder !== null && ladder.prizesCents.length > 0;
}

/** The house's bots go along with the people, who may therefore offer them only what is fair. */
export function methodsOpen(t: Tournament): ChopMethod[] {
  return finalists(t).some((entry) => entry.bot) ? ['icm'] : [...CHOP_METHODS];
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
  t.progress.chop = noChop(t.progress.chop.round + 1);
  forgetWilling(t);
  t.journal.milestone = true;
}

export function chopShareOf({ progress }: Tournament, { id }: Entry): Cents {
  return progress.chop.agreed?.shares.find(({ entryId }) => entryId === id)?.cents ?? 0;
}
