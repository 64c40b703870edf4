import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './Dialog.module.css';

export interface DialogProps {
  open: boolean;
  /** Called for Escape, and for a click outside. */
  onClose: () => void;
  title: string;
  /** Set before the title. */
  picture?: ReactNode;
  children: ReactNode;
}

/** The browser's own modal dialog, which traps the focus and gives it back. */
export function Dialog({ open, onClose, title, picture, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={(event) => {
        if (event.target === dialog.current) onClose();
      }}
    >
      {open && (
        <div className={styles.body}>
          <h2 id={titleId} className={picture ? styles.pictured : undefined}>
            {picture}
            {title}
          </h2>
          {children}
        </div>
      )}
    </dialog>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.buttons}>{children}</div>;
}
