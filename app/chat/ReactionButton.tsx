import { useEffect, useRef, useState, type ReactElement } from 'react';
import { REACTION_WORDS, REACTIONS, type Reaction } from '../../engine/chat/reactions';
import type { SendCommand } from '../shell/live/messages';
import button from '../table/felt/round-button.module.css';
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

/** At the felt's corner: as many of the latest reactions as there is room for, and a tray of all. */
export function ReactionButton({ table, turn, send }: Props): ReactElement | null {
  const [{ chat, reactions }, change] = usePreferences();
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
  const react = (reaction: Reaction): void => void send({ type: 'react', table, reaction });
  // Only the tray changes the order, so that no button moves from under a finger.
  function choose(reaction: Reaction): void {
    react(reaction);
    change({ reactions: [reaction, ...reactions.filter((other) => other !== reaction)] });
    close();
  }

  if (!chat) return null;
  return (
    <>
      <div className={styles.quick}>
        {reactions.map((reaction) => (
          <button
            key={reaction}
            type="button"
            aria-label={`Say ${REACTION_WORDS[reaction]}`}
            title={REACTION_WORDS[reaction]}
            onClick={() => react(reaction)}
          >
            <ReactionPicture reaction={reaction} className={styles.picture} />
          </button>
        ))}
      </div>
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
          className={button.round}
          aria-label="React"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="smile" size={24} />
        </button>
        {open && (
          <div className={styles.tray} role="group" aria-label="Reactions">
            {REACTIONS.map((reaction) => (
              <button key={reaction} type="button" onClick={() => choose(reaction)}>
                <ReactionPicture reaction={reaction} className={styles.picture} />
                {REACTION_WORDS[reaction]}
              </button>
            ))}
          </div>
        )}
      </div>
    </>
  );
}
