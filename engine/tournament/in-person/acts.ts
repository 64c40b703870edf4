/** The list of acts that stand, and the look-ups that every kind of act shares. */
import { must } from '../../invariant';
import { tiesIn, type Entry } from '../entry';
import type { Tournament } from '../tournament';
import type { Act, BustOut, Deed, Move, Night, Spot } from './night';

export function nightOf(t: Tournament): Night {
  return must(t.progress.inPerson, 'the event is in person');
}

export function entryOf(t: Tournament, entryId: string): Entry {
  return must(t.entries.find(({ id }) => id === entryId));
}

export function seatedEntry(t: Tournament, entryId: string): Entry | undefined {
  return t.entries.find(({ id, status }) => id === entryId && status === 'playing');
}

export function seatedEntries(t: Tournament): Entry[] {
  return t.entries.filter(({ status }) => status === 'playing');
}

export function spotOf({ table, seat }: Entry): Spot {
  return { table: must(table), seat: must(seat) };
}

/** Whom it is about: the one to whom it was done, and then those who did it. */
export function entryIdsOf(deed: Deed): string[] {
  if (deed.type === 'count') return deed.counts.map(({ entryId }) => entryId);
  if (deed.type === 'bust-out') return [deed.entryId, ...deed.by];
  return 'entryId' in deed ? [deed.entryId] : [];
}

/** Makes a new revision, which is about these entries, and calls out its moves. */
export function revise(t: Tournament, entryIds: readonly string[], moves: readonly Move[]): number {
  const night = nightOf(t);
  const revision = ++night.revision;
  for (const id of entryIds) night.touched[id] = revision;
  const stands = ({ entryId }: Move): boolean =>
    seatedEntry(t, entryId) !== undefined && !moves.some((move) => move.entryId === entryId);
  const at = t.progress.now;
  night.calls = [...night.calls.filter(stands), ...moves.map((move) => ({ ...move, at }))];
  t.journal.milestone = true;
  return revision;
}

export function actsOf<Type extends Act['type']>(
  t: Tournament,
  ...types: Type[]
): (Act & { type: Type })[] {
  return nightOf(t).acts.filter((act): act is Act & { type: Type } =>
    types.includes(act.type as Type),
  );
}

/** The bust-outs that stand, from the first to happen, with those that tie together. */
export function bustOutOrder(t: Tournament): BustOut[][] {
  const turnOf = ({ turn, number }: BustOut): number => turn ?? number;
  return tiesIn(
    actsOf(t, 'bust-out').sort((a, b) => turnOf(a) - turnOf(b)),
    turnOf,
  );
}
