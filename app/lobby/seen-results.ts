const STORAGE_KEY = 'shuffleup.seen-results';
const REMEMBERED = 20;

function seenResults(): string[] {
  return localStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];
}

/** Where a browser withholds its storage, every result counts as seen: none could be dismissed. */
export function isResultSeen(entryId: string): boolean {
  try {
    return seenResults().includes(entryId);
  } catch {
    return true;
  }
}

/** Keeps the lobby from telling this device about the finish again. */
export function markResultSeen(entryId: string): void {
  if (isResultSeen(entryId)) return;
  try {
    localStorage.setItem(STORAGE_KEY, [entryId, ...seenResults()].slice(0, REMEMBERED).join(' '));
  } catch {
    // The storage is full, and the notice goes away by itself in a few days.
  }
}
