import { useEffect, useInsertionEffect, useRef } from 'react';
import { afterKey, isProse, NOT_TYPING, type Typing } from './typing';

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), select, textarea';

/** Tells of each key outside a text field, before any shortcut hears it. Gives the way to stop. */
function watchTyping(
  onKey: (event: KeyboardEvent, typing: Typing, before: Typing) => void,
): () => void {
  let typing = NOT_TYPING;
  const listener = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(FIELDS)) return;
    const before = typing;
    if (event.type === 'keydown') typing = afterKey(typing, event.key, performance.now());
    onKey(event, typing, before);
  };
  const listening = new AbortController();
  // Firefox presses a button when Space comes up, whatever became of its going down.
  for (const type of ['keydown', 'keyup'] as const) {
    window.addEventListener(type, listener, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

/** Prose that misses a text field reaches no shortcut, and its spaces and Enter press no button. */
export function useProseGuard(): void {
  useEffect(
    () =>
      watchTyping((event, typing) => {
        if (isProse(typing) && (event.key.length === 1 || event.key === 'Enter'))
          event.preventDefault();
      }),
    [],
  );
}

/** Puts a value back when the shortcuts that changed it turn out to have begun prose. */
export function useUndoOnProse<T>(value: T, restore: (value: T) => void): void {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  useEffect(() => {
    let atFirstKey = latest.current;
    return watchTyping(({ type }, typing, before) => {
      if (type === 'keydown' && typing.text.length === 1) atFirstKey = latest.current;
      else if (isProse(typing) && !isProse(before)) restore(atFirstKey);
    });
  }, [restore]);
}
