/** The stacks that come through the flights, of which each player keeps the largest. */

import type { Day } from '../../event/flights';
import { must } from '../../invariant';
import { keepBounty } from '../bounties/knockouts';
import type { Entrant, Entry } from '../entry';
import { refOf } from '../player';
import type { Flights } from '../progress';
import { rankStage } from '../results/bust-outs';
import { shownEntry, tellFeed, tellPlayer, type Tournament } from '../tournament';
import { freshenUp } from './stages';

export function flightsIn(t: Tournament): Flights {
  return must(t.progress.flights);
}

export function dayOf(t: Tournament, { flight }: Entrant): Day {
  return must(flightsIn(t).days[must(flight) - 1]);
}

/** For one who has chips when their flight stops. Of two equal stacks, the earlier goes forward. */
export function qualify(t: Tournament, entry: Entry): void {
  const earlier = t.qualified.get(entry.playerId);
  entry.status = 'qualified';
  flightsIn(t).qualifiedChips += entry.stack;
  const [kept, spare] =
    earlier && earlier.stack >= entry.stack ? [earlier, entry] : [entry, earlier];
  if (spare) {
    const [flight, chips] = [must(spare.flight), spare.stack];
    tellFeed(t, { type: 'stack-given-up', player: refOf(spare), flight, chips });
    removeStack(t, spare, 'out');
  }
  t.qualified.set(entry.playerId, kept);
  countQualifiers(t);
}

/** Takes away the stack that a disqualified player was keeping for the final day, if any. */
export function disqualifyQualifier(t: Tournament, playerId: string): void {
  const entry = t.qualified.get(playerId);
  if (!entry) return;
  tellFeed(t, {
    type: 'removed',
    player: refOf(entry),
    reason: 'disqualified',
    chips: entry.stack,
  });
  removeStack(t, entry, 'disqualified');
  t.qualified.delete(playerId);
  countQualifiers(t);
  tellPlayer(t, must(shownEntry(t, playerId)));
}

/** It has outlasted all who went out in its flight, and its bounty goes back to its owner. */
function removeStack(t: Tournament, entry: Entry, status: 'out' | 'disqualified'): void {
  flightsIn(t).qualifiedChips -= entry.stack;
  t.progress.chipsRemoved += entry.stack;
  keepBounty(t, entry);
  Object.assign(entry, { status, stack: 0 });
  entry.notes.flightOutOrder = dayOf(t, entry).out + 1;
  t.unranked.unshift(entry);
  tellPlayer(t, entry);
}

function countQualifiers(t: Tournament): void {
  must(flightsIn(t).days.at(-1)).entries = t.qualified.size;
  t.journal.milestone = true;
}

/** Ranks those who are out, by the share of their flight that they outlasted, and gives the rest. */
export function callQualifiers(t: Tournament): Entry[] {
  rankStage(t, (entry) => (must(entry.notes.flightOutOrder) - 1) / dayOf(t, entry).entries);
  const entries = [...t.qualified.values()].sort((a, b) => a.order - b.order);
  t.qualified.clear();
  flightsIn(t).qualifiedChips = 0;
  for (const entry of entries) {
    entry.status = 'playing';
    Object.assign(entry.notes, { finalDay: true, sittingOut: null });
    freshenUp(t, entry, null);
    t.byPlayer.set(entry.playerId, entry);
  }
  return entries;
}
