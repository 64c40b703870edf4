/** What this browser saw and sent at the time, which the room cannot afterwards change its mind about. */
import type { PublishedShuffle } from '../../db/shuffle/published';

export interface Sent {
  playerId: string;
  value: string;
  /** What the room had committed to when this was sent. */
  commitment: string;
}

export interface Notes {
  /** The latest first. */
  sent: Sent[];
  /** Each as it was first seen. */
  contributionsHash?: string;
  handsHash?: string;
}

const SENT_KEPT = 10;

const keyOf = (eventId: string): string => `shuffleup.shuffle.${eventId}`;

export function readNotes(eventId: string): Notes {
  try {
    const stored = JSON.parse(localStorage.getItem(keyOf(eventId)) ?? '{}') as Partial<Notes>;
    return { ...stored, sent: [...(stored.sent ?? [])] };
  } catch {
    return { sent: [] };
  }
}

function changeNotes(eventId: string, change: (notes: Notes) => Notes): void {
  try {
    localStorage.setItem(keyOf(eventId), JSON.stringify(change(readNotes(eventId))));
  } catch {
    // The storage is withheld or full, and the page then says that it has no note.
  }
}

export function noteSent(eventId: string, sent: Sent): void {
  changeNotes(eventId, (notes) => ({ ...notes, sent: [sent, ...notes.sent].slice(0, SENT_KEPT) }));
}

export function forgetSent(eventId: string, value: string): void {
  changeNotes(eventId, (notes) => ({
    ...notes,
    sent: notes.sent.filter((sent) => sent.value !== value),
  }));
}

export function noteHashes(eventId: string, shuffle: PublishedShuffle): void {
  const { contributionsHash, reveal } = shuffle;
  if (contributionsHash === null) return;
  changeNotes(eventId, (notes) => ({ contributionsHash, handsHash: reveal?.handsHash, ...notes }));
}
