import { useCallback, useEffect, useState } from 'react';
import { REACTIONS, type Reaction } from '../../engine/chat/reactions';
import { USUAL_VOLUME } from './alerts/sounds';
import { areBetSizes, USUAL_SIZES, type BetSizes } from './controls/sizing/own-sizes';
import { BACKS, FACES, FELTS, HOUSE_LOOK, type Look } from './felt/look';

export interface Preferences extends Look {
  sound: boolean;
  /** From 0 to 100. */
  volume: number;
  betSizes: BetSizes;
  /** Off leaves only the sounds that call the player to act. */
  tableSounds: boolean;
  notifications: boolean;
  inBigBlinds: boolean;
  shortcuts: boolean;
  chat: boolean;
  tiled: boolean;
  mutedPlayers: string[];
  /** All of them, the one last chosen from the tray first. */
  reactions: readonly Reaction[];
}

const STORAGE_KEY = 'shuffleup:table';
/** The `storage` event reaches other tabs only. This one reaches the tables in the same tab. */
const CHANGED = 'shuffleup:preferences';

const DEFAULTS: Preferences = {
  ...HOUSE_LOOK,
  sound: true,
  volume: USUAL_VOLUME,
  betSizes: USUAL_SIZES,
  tableSounds: true,
  notifications: false,
  inBigBlinds: false,
  shortcuts: true,
  chat: true,
  tiled: true,
  mutedPlayers: [],
  reactions: REACTIONS,
};

const among = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);

/** For those that are neither a switch nor a list. */
const CHECKS: Partial<Record<string, (value: unknown) => boolean>> = {
  felt: among(FELTS),
  backs: among(BACKS),
  faces: among(FACES),
  volume: (value) => typeof value === 'number' && value >= 0 && value <= 100,
  betSizes: areBetSizes,
  reactions: (value) =>
    Array.isArray(value) && String(value.toSorted()) === String(REACTIONS.toSorted()),
};

/** Whatever is missing or of the wrong kind falls back to its default. */
export function parsePreferences(json: string | null): Preferences {
  try {
    const stored = JSON.parse(json ?? '{}') as Record<string, unknown>;
    const valid = Object.entries(DEFAULTS).map(([name, fallback]): [string, unknown] => {
      const value = stored[name];
      const fits =
        CHECKS[name]?.(value) ??
        (Array.isArray(fallback) ? Array.isArray(value) : typeof value === 'boolean');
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
