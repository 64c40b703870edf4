/** Sitting out, coming back, and being there at all. */
import { act } from '../../hand/act';
import { must } from '../../invariant';
import { endTurn } from '../clock/turn-clock';
import type { Entry, SitOut } from '../entry';
import { stopWaitingFor } from '../rebuys/wait';
import { removeFromPlay } from '../results/bust-outs';
import { isDealtIn } from '../tables/table';
import { isConnected, tableOf, tellTable, type Tournament } from '../tournament';
import { continueHand } from './dealing';

export function playingEntry(t: Tournament, playerId: string): Entry | null {
  const entry = t.byPlayer.get(playerId);
  return entry?.status === 'playing' ? entry : null;
}

export function sitOut(t: Tournament, playerId: string): 'not-seated' | null {
  const entry = playingEntry(t, playerId);
  if (!entry) return 'not-seated';
  setSittingOut(t, entry, 'chosen');
  // As when time runs out, the turn in progress is checked if that is free.
  const { openHand } = tableOf(t, entry);
  const legal = openHand?.turn?.legal;
  if (openHand && legal?.seat === entry.seat && legal.call === 0) {
    act(openHand.hand, legal.seat, { type: 'check' });
  }
  endTurnIfDue(t, entry);
  return null;
}

export function sitIn(t: Tournament, playerId: string): 'not-seated' | null {
  const entry = playingEntry(t, playerId);
  if (!entry || entry.notes.leaving) return 'not-seated';
  entry.notes.appeared = true;
  setSittingOut(t, entry, null);
  return null;
}

export function setConnected(t: Tournament, playerId: string, connected: boolean): void {
  if (t.connected.has(playerId) === connected) return;
  if (connected) t.connected.add(playerId);
  else t.connected.delete(playerId);

  const entry = playingEntry(t, playerId);
  if (!entry) return;
  const { appeared, sittingOut, leaving } = entry.notes;
  if (connected && !leaving && (!appeared || sittingOut === 'disconnected')) {
    entry.notes.appeared = true;
    setSittingOut(t, entry, sittingOut === 'disconnected' ? null : sittingOut);
  } else tellPresence(t, entry);
}

export function setSittingOut(t: Tournament, entry: Entry, sittingOut: SitOut | null): void {
  entry.notes.sittingOut = sittingOut;
  t.journal.entries.add(entry);
  tellPresence(t, entry);
}

/** Takes a player out of play: now, or as soon as their hand is over. */
export function dismiss(t: Tournament, entry: Entry, reason: 'no-show' | 'disqualified'): void {
  entry.notes.leaving = reason;
  stopWaitingFor(t, entry);
  const table = tableOf(t, entry);
  if (!isDealtIn(table, entry)) return removeFromPlay(t, entry, table);
  setSittingOut(t, entry, 'chosen');
  endTurnIfDue(t, entry);
}

function endTurnIfDue(t: Tournament, entry: Entry): void {
  const table = tableOf(t, entry);
  if (table.openHand?.turn?.legal.seat !== entry.seat) return;
  endTurn(t, table.openHand, entry);
  continueHand(t, table);
}

function tellPresence(t: Tournament, entry: Entry): void {
  tellTable(t, tableOf(t, entry), {
    type: 'presence',
    seat: must(entry.seat),
    sittingOut: entry.notes.sittingOut !== null,
    connected: isConnected(t, entry),
  });
}

/** The member has been renamed, or has closed their account. */
export function renamePlayer(t: Tournament, playerId: string, name: string): void {
  for (const entry of t.entries) if (entry.playerId === playerId) entry.name = name;
  const seated = playingEntry(t, playerId);
  if (seated) t.journal.tables.add(tableOf(t, seated));
}
