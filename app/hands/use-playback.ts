import { useEffect, useState } from 'react';

const STEP_MS = 900;

export interface Playback {
  position: number;
  last: number;
  playing: boolean;
  /** Stops playing. A position past either end means that end. */
  goTo: (position: number) => void;
  /** From the end, it plays again from the start. */
  playOrPause: () => void;
}

export function usePlayback(last: number): Playback {
  const [{ position, playing }, set] = useState({ position: 0, playing: false });

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => set({ position: position + 1, playing: position + 1 < last }),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [playing, position, last]);

  return {
    position,
    last,
    playing,
    goTo: (to) => set({ position: Math.min(Math.max(to, 0), last), playing: false }),
    playOrPause: () => set({ position: position === last ? 0 : position, playing: !playing }),
  };
}
