import { AVATARS_PER_REQUEST } from '../../../engine/pictures/faces';
import { createListeners } from '../../../live/client/listeners';
import { crowdWaitMs } from '../crowd';

/** Long enough for the parts of one page to ask together, and for the page to be painted first. */
const GATHER_MS = 50;
const RETRY_MS = 15_000;
const KEPT_UNSHOWN = 500;

export interface AvatarStore {
  /** Keeps the picture loaded until the returned function is called. */
  show: (key: string, onChange: () => void) => () => void;
  /** A `data:` address, once it has loaded. */
  read: (key: string) => string | undefined;
  /** Pictures of an earlier version stay on show until their successors have come. */
  setVersion: (version: string | null) => void;
}

/** Loads all the avatars that a page shows in one request. */
export function createAvatarStore(): AvatarStore {
  const pictures = new Map<string, string>();
  const shown = new Map<string, number>();
  const listeners = createListeners();
  let asked = new Set<string>();
  let version: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function askSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (version === null) return;
      // Sorted, so that the same page has the same address in the browser's cache.
      const keys = [...shown.keys()].filter((key) => !asked.has(key)).sort();
      while (keys.length > 0) void load(keys.splice(0, AVATARS_PER_REQUEST), version);
    }, GATHER_MS + crowdWaitMs());
  }

  async function load(keys: string[], wanted: string): Promise<void> {
    for (const key of keys) asked.add(key);
    try {
      const response = await fetch(`/avatars?v=${wanted}&of=${keys.join()}`, { priority: 'low' });
      const loaded = (await response.json()) as Record<string, string>;
      if (wanted !== version) return;
      if (pictures.size > shown.size + KEPT_UNSHOWN) forgetUnshown();
      for (const [key, picture] of Object.entries(loaded)) pictures.set(key, picture);
      listeners.emit();
    } catch {
      setTimeout(() => {
        for (const key of keys) asked.delete(key);
        askSoon();
      }, RETRY_MS);
    }
  }

  function forgetUnshown(): void {
    for (const key of pictures.keys()) {
      if (shown.has(key)) continue;
      pictures.delete(key);
      asked.delete(key);
    }
  }

  return {
    show(key, onChange) {
      shown.set(key, (shown.get(key) ?? 0) + 1);
      if (!asked.has(key)) askSoon();
      const stop = listeners.add(onChange);
      return () => {
        stop();
        const others = (shown.get(key) ?? 1) - 1;
        if (others > 0) shown.set(key, others);
        else shown.delete(key);
      };
    },
    read: (key) => pictures.get(key),
    setVersion(next) {
      if (next === version) return;
      version = next;
      asked = new Set();
      forgetUnshown();
      askSoon();
    },
  };
}
