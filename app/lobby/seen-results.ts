const STORAGE_KEY = 'shuffleup.seen-results';
const REMEMBERED = 20;

function seenResults(): string[] {
  return localStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];
}

/** Where a browser withholds its storage, every result counts as seen: none could be dismissed. */
export function isResultSeen(tournamentId: string): boolean {
  try {
    return seenResults().includes(tournamentId);
  } catch {
    return true;
  }
}

/** Keeps the lobby from telling this device about the finish again. */
export function markResultSeen(tournamentId: string): void {
  if (isResultSeen(tournamentId)) return;
  try {
    localStorage.setItem(
      STORAGE_KEY,
      [tournamentId, ...seenResults()].slice(0, REMEMBERED).join(' '),
    );
  } catch {
    // The storage is full, and the notice goes away by itself in a few days.
  }
}
