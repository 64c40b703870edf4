import { useEffect, useRef, useState, type ReactElement } from 'react';
import { REACTION_WORDS, REACTIONS, type Reaction } from '../../engine/chat/reactions';
import type { SendCommand } from '../shell/live/messages';
import { usePreferences } from '../table/preferences';
import { Icon } from '../ui/Icon';
import styles from './ReactionButton.module.css';
import { ReactionPicture } from './ReactionPicture';

interface Props {
  table: number;
  /** Names the viewer's turn, while the table waits for them. */
  turn: string | null;
  send: SendCommand;
}

/** Sits in the corner of its positioned parent, and opens a tray from which one tap reacts. */
export function ReactionButton({ table, turn, send }: Props): ReactElement | null {
  const [{ chat }] = usePreferences();
  const [open, setOpen] = useState(false);
  const corner = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  // The tray may lie over the viewer's cards.
  useEffect(() => {
    if (turn !== null) setOpen(false);
  }, [turn]);
  useEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: PointerEvent): void => {
      if (!corner.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside);
    return () => document.removeEventListener('pointerdown', closeIfOutside);
  }, [open]);

  function close(): void {
    setOpen(false);
    opener.current?.focus();
  }
  function react(reaction: Reaction): void {
    void send({ type: 'react', table, reaction });
    close();
  }

  if (!chat) return null;
  return (
    <div
      ref={corner}
      className={styles.corner}
      onKeyDown={(event) => {
        if (event.key === 'Escape') close();
      }}
    >
      <button
        ref={opener}
        type="button"
        className={styles.opener}
        aria-label="React"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="smile" size={24} />
      </button>
      {open && (
        <div className={styles.tray} role="group" aria-label="Reactions">
          {REACTIONS.map((reaction) => (
            <button key={reaction} type="button" onClick={() => react(reaction)}>
              <ReactionPicture reaction={reaction} className={styles.picture} />
              {REACTION_WORDS[reaction]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
