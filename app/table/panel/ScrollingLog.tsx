import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './SidePanel.module.css';

const AT_END_PX = 40;

/** Keeps its newest line in view, unless the reader has scrolled back. */
export function ScrollingLog(props: {
  label: string;
  /** Screen readers read out each new line. */
  live: boolean;
  /** Called after each render in which the log is on the screen. */
  onSeen?: () => void;
  children: ReactNode;
}): ReactElement {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
    if (log.current?.offsetParent) props.onSeen?.();
  });

  return (
    <div
      ref={log}
      className={styles.log}
      role="log"
      aria-label={props.label}
      aria-live={props.live ? 'polite' : 'off'}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
      }}
    >
      {props.children}
    </div>
  );
}
