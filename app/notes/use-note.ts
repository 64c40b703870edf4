import { useCallback, useEffect, useRef, useState } from 'react';
import type { Note } from '../../engine/notes/note';
import { asRefusal } from '../http/forms/refusal';
import { announceLabel } from './labels';

const PAUSE_MS = 700;
const PATIENCE_MS = 15_000;
const NO_ANSWER = 'Not saved yet: the room did not answer. This tab keeps what you wrote.';

type Changes = Partial<Note>;

export interface NoteInHand {
  /** What the viewer has changed since the editor opened, or before that and not yet saved. */
  changes: Changes;
  state: 'untouched' | 'saving' | 'saved' | { problem: string };
  change: (changes: Changes) => void;
  saveNow: () => void;
}

/**
 * Saves a note as it is typed, and once more as its editor goes. Until the room has confirmed a
 * change the tab's storage has it, so neither a turn, a lost connection nor a reload loses a word.
 */
export function useNote(authorId: string, playerId: string): NoteInHand {
  const key = `shuffleup:note:${authorId}:${playerId}`;
  const [changes, setChanges] = useState<Changes>({});
  const [state, setState] = useState<NoteInHand['state']>('untouched');
  const unsaved = useRef<Changes | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  /** One save at a time, so that an earlier text cannot arrive last. */
  const queue = useRef(Promise.resolve());

  const saveNow = useCallback(() => {
    clearTimeout(timer.current);
    queue.current = queue.current.then(async () => {
      const sent = unsaved.current;
      if (!sent) return;
      const problem = await post(playerId, sent);
      if (problem) return setState({ problem });
      if (sent.label !== undefined) announceLabel(playerId, sent.label);
      if (unsaved.current !== sent) return;
      unsaved.current = null;
      // The card may have been opened again meanwhile, and have a newer draft.
      if (JSON.stringify(readDraft(key)) === JSON.stringify(sent)) keepDraft(key, null);
      setState('saved');
    });
  }, [key, playerId]);

  const change = useCallback(
    (changed: Changes) => {
      setChanges((earlier) => ({ ...earlier, ...changed }));
      setState('saving');
      unsaved.current = { ...unsaved.current, ...changed };
      keepDraft(key, unsaved.current);
      clearTimeout(timer.current);
      timer.current = setTimeout(saveNow, changed.text === undefined ? 0 : PAUSE_MS);
    },
    [key, saveNow],
  );

  useEffect(() => {
    const draft = readDraft(key);
    if (draft) change(draft);
    window.addEventListener('online', saveNow);
    window.addEventListener('pagehide', saveNow);
    return () => {
      window.removeEventListener('online', saveNow);
      window.removeEventListener('pagehide', saveNow);
      saveNow();
    };
  }, [key, change, saveNow]);

  return { changes, state, change, saveNow };
}

/** Gives the problem, if there is one. A Remix form would load the table's page again each time. */
async function post(playerId: string, { text, label }: Changes): Promise<string | null> {
  const body = new URLSearchParams({
    ...(text !== undefined && { text }),
    ...(label !== undefined && { label: label ?? '' }),
  });
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`/players/${playerId}/card`, {
      method: 'POST',
      body,
      keepalive: true,
      signal,
    });
    if (response.redirected)
      return 'Not saved yet: you are signed out. This tab keeps what you wrote.';
    if (response.ok) return null;
    const refusal = asRefusal(await response.json());
    return refusal ? (refusal.message ?? Object.values(refusal.errors).join(' ')) : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

function readDraft(key: string): Changes | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') as Changes | null;
  } catch {
    return null;
  }
}

function keepDraft(key: string, draft: Changes | null): void {
  try {
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked or full. The note is still sent.
  }
}
