import { useCallback, useEffect, useRef } from 'react';
import { usePreferences } from '../preferences';
import { playSound, type Sound } from './sounds';

const GESTURES = ['pointerup', 'touchend', 'keydown'] as const;

/**
 * Browsers keep a page silent until it is touched, and phones silence it again when they sleep. A
 * sound that cannot be played now is dropped: played later, it would mislead.
 */
export function useSpeaker(enabled: boolean): (sound: Sound) => void {
  const audio = useRef<AudioContext | null>(null);
  const [{ volume }] = usePreferences();
  // A new function for a new volume would sound the call to act again.
  const loudness = useRef(volume);
  useEffect(() => {
    loudness.current = volume;
  }, [volume]);

  useEffect(() => {
    if (!enabled || !('AudioContext' in window)) return;
    const unlock = (): void => {
      audio.current ??= new AudioContext();
      if (audio.current.state !== 'running') audio.current.resume().catch(() => undefined);
    };
    // The tap that led here from another page of the room counts too.
    if ('userActivation' in navigator && navigator.userActivation.hasBeenActive) unlock();
    for (const gesture of GESTURES) window.addEventListener(gesture, unlock);
    return () => {
      for (const gesture of GESTURES) window.removeEventListener(gesture, unlock);
      void audio.current?.close();
      audio.current = null;
    };
  }, [enabled]);

  return useCallback((sound) => {
    if (audio.current?.state === 'running') playSound(audio.current, sound, loudness.current);
  }, []);
}
