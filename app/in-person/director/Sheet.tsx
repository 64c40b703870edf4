import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './Director.module.css';

/** The second half of a double tap would land on whichever button has just risen under it. */
const OPENING_MS = 200;

interface Props {
  title: string;
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that rises from the foot of a phone, where the thumb is. */
export function Sheet({ title, closeLabel = 'Close', onClose, children }: Props): ReactElement {
  const [opening, setOpening] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setOpening(false), OPENING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={styles.sheet} data-opening={opening}>
      <Dialog open title={title} onClose={onClose}>
        {children}
        <Button variant="quiet" onClick={onClose}>
          {closeLabel}
        </Button>
      </Dialog>
    </div>
  );
}
