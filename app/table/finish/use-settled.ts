import { useEffect, useState } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a button. */
const SETTLE_MS = 350;

/**
 * False for a moment after `meaning` changes. A button that waits for it cannot be hit by a finger
 * that was already on its way to whatever was there before.
 */
export function useSettled(meaning: string): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}
