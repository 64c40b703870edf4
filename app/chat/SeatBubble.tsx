import { clsx } from 'clsx';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { ChatLine } from '../../live/protocol';
import { ReactionPicture } from './ReactionPicture';
import styles from './SeatBubble.module.css';

const EDGE_PX = 4;

/**
 * What a player has just said, over the positioned element that holds it. It is for the eye only,
 * since the chat's log has the same words.
 */
export function SeatBubble({
  line,
  className,
}: {
  line: ChatLine;
  className?: string;
}): ReactElement {
  const bubble = useRef<HTMLSpanElement>(null);

  // Seats stand at the very edges of the felt, and the bubble must stay on it.
  useLayoutEffect(() => {
    const element = bubble.current;
    const bounds = element?.closest('[data-part=stage]')?.parentElement?.getBoundingClientRect();
    if (!element || !bounds) return;
    const { left, right, top } = element.getBoundingClientRect();
    const shift =
      Math.max(0, bounds.left + EDGE_PX - left) + Math.min(0, bounds.right - EDGE_PX - right);
    element.style.setProperty('--shift', `${shift}px`);
    element.style.setProperty('--drop', `${Math.max(0, bounds.top + EDGE_PX - top)}px`);
  }, []);

  return (
    <span ref={bubble} className={clsx(styles.bubble, className)} data-part="bubble" aria-hidden>
      <span className={styles.body}>
        {line.reaction && <ReactionPicture reaction={line.reaction} className={styles.picture} />}
        <bdi className={styles.text}>{line.text}</bdi>
      </span>
    </span>
  );
}
