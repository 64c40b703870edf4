import { useEffect, useInsertionEffect, useRef } from 'react';
import { WORD_GAP_MS } from './typing';
import { useShortcuts } from './use-shortcuts';

/** Shortcuts that cannot be taken back. Each waits a moment, and is dropped if typing goes on. */
export function usePlayKeys(enabled: boolean, keys: Record<string, () => void>): void {
  const latest = useRef<Partial<typeof keys>>({});
  useInsertionEffect(() => {
    latest.current = enabled ? keys : {};
  });

  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hold = (key: string) => (): void => {
    timer.current = setTimeout(() => latest.current[key]?.(), WORD_GAP_MS);
  };
  useShortcuts(enabled, Object.fromEntries(Object.keys(keys).map((key) => [key, hold(key)])));

  useEffect(() => {
    const drop = (): void => clearTimeout(timer.current);
    const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
      if (!repeat && (key.length === 1 || key === 'Escape' || key === 'Backspace')) drop();
    };
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => {
      drop();
      window.removeEventListener('keydown', onKeyDown, { capture: true });
    };
  }, []);
}
