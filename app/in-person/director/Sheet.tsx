import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './Director.module.css';

interface Props {
  title: string;
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that rises from the foot of a phone, where the thumb is. */
export function Sheet({ title, closeLabel = 'Close', onClose, children }: Props): ReactElement {
  return (
    <div className={styles.sheet}>
      <Dialog open title={title} onClose={onClose}>
        {children}
        <Button variant="quiet" onClick={onClose}>
          {closeLabel}
        </Button>
      </Dialog>
    </div>
  );
}
