import { useState, type ReactElement } from 'react';
import { useSettled } from '../finish/use-settled';
import styles from './controls.module.css';
import { usePlayKeys } from './keys/use-play-keys';

interface Props {
  /** Few who fold want to show, so they get one small button. */
  folded: boolean;
  shortcuts: boolean;
  onShow: () => void;
}

/** For one hand: give each its own key. Doing nothing mucks. */
export function ShowOrMuck({ folded, shortcuts, onShow }: Props): ReactElement | null {
  const [decided, setDecided] = useState(false);
  const ready = useSettled('shown');
  const show = (): void => {
    setDecided(true);
    onShow();
  };
  usePlayKeys(shortcuts && ready && !decided, { s: show });
  if (decided) return null;

  return (
    <div className={styles.top} role="group" aria-label="Show or muck">
      {!folded && (
        <button
          type="button"
          className={styles.option}
          disabled={!ready}
          onClick={() => setDecided(true)}
        >
          Muck
        </button>
      )}
      <button
        type="button"
        className={folded ? styles.smallOption : styles.option}
        aria-keyshortcuts="S"
        disabled={!ready}
        onClick={show}
      >
        Show<span className={folded ? 'visually-hidden' : undefined}> cards</span>
      </button>
    </div>
  );
}
