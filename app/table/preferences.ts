import { useCallback, useEffect, useState } from 'react';

export interface Preferences {
  sound: boolean;
  /** Off leaves only the sounds that call the player to act. */
  tableSounds: boolean;
  notifications: boolean;
  fourColour: boolean;
  inBigBlinds: boolean;
  shortcuts: boolean;
  chat: boolean;
  tiled: boolean;
  mutedPlayers: string[];
}

const STORAGE_KEY = 'shuffleup:table';
/** The `storage` event reaches other tabs only. This one reaches the tables in the same tab. */
const CHANGED = 'shuffleup:preferences';

const DEFAULTS: Preferences = {
  sound: true,
  tableSounds: true,
  notifications: false,
  fourColour: false,
  inBigBlinds: false,
  shortcuts: true,
  chat: true,
  tiled: true,
  mutedPlayers: [],
};

/** Whatever is missing or of the wrong kind falls back to its default. */
export function parsePreferences(json: string | null): Preferences {
  try {
    const stored = JSON.parse(json ?? '{}') as Record<string, unknown>;
    const valid = Object.entries(DEFAULTS).map(([name, fallback]): [string, unknown] => {
      const value = stored[name];
      const fits = Array.isArray(fallback) ? Array.isArray(value) : typeof value === 'boolean';
      return [name, fits ? value : fallback];
    });
    return { ...DEFAULTS, ...Object.fromEntries(valid) };
  } catch {
    return DEFAULTS;
  }
}

function load(): Preferences {
  try {
    return parsePreferences(localStorage.getItem(STORAGE_KEY));
  } catch {
    return DEFAULTS;
  }
}

function save(preferences: Preferences): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(preferences));
  } catch {
    // Storage is blocked or full. The choice still holds until the page is closed.
  }
  window.dispatchEvent(new CustomEvent(CHANGED, { detail: preferences }));
}

/** Kept on the device, and shared by all its tables. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(DEFAULTS);

  useEffect(() => {
    const reload = (): void => setPreferences(load());
    const adopt = (event: Event): void =>
      setPreferences((event as CustomEvent<Preferences>).detail);
    reload();
    window.addEventListener('storage', reload);
    window.addEventListener(CHANGED, adopt);
    return () => {
      window.removeEventListener('storage', reload);
      window.removeEventListener(CHANGED, adopt);
    };
  }, []);

  const change = useCallback(
    (changed: Partial<Preferences>) => save({ ...preferences, ...changed }),
    [preferences],
  );
  return [preferences, change];
}
