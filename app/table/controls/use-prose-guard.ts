import { useEffect } from 'react';
import { afterKey, isProse, NOT_TYPING } from './typing';

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), select, textarea';

/** Prose that misses a text field reaches no shortcut, and its spaces and Enter press no button. */
export function useProseGuard(): void {
  useEffect(() => {
    let typing = NOT_TYPING;
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(FIELDS)) return;
      if (event.type === 'keydown') typing = afterKey(typing, event.key, performance.now());
      if (isProse(typing) && (event.key.length === 1 || event.key === 'Enter')) {
        event.preventDefault();
      }
    };
    const listening = new AbortController();
    // Firefox presses a button when Space comes up, whatever became of its going down.
    for (const type of ['keydown', 'keyup'] as const) {
      window.addEventListener(type, onKey, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
