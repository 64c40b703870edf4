import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import styles from './SidePanel.module.css';
import { PANEL_PAGES, type Panel } from './use-panel';

interface Props {
  panel: Panel;
  unread: boolean;
  children: ReactNode;
}

/** Never modal, and never over the buttons: a player can act with it open. */
export function SidePanel({ panel, unread, children }: Props): ReactElement {
  const { page, open, turnTo, close } = panel;
  return (
    <div
      className={styles.panel}
      data-open={open}
      data-page={page}
      onKeyDown={(event) => {
        if (event.key === 'Escape') close();
      }}
    >
      <div className={styles.pages} role="group" aria-label="Side panel">
        {PANEL_PAGES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === page}
            onClick={() => turnTo(name)}
          >
            {name}
            {name === 'Chat' && unread && <Unread />}
          </button>
        ))}
        <Button
          variant="quiet"
          className={styles.close}
          aria-label="Close the panel"
          onClick={close}
        >
          <Icon name="close" />
        </Button>
      </div>
      {children}
    </div>
  );
}

export function Unread(): ReactElement {
  return <span className={styles.unread} role="img" aria-label="new messages" />;
}

/** A page of the panel that scrolls as a whole. */
export function PanelBody({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.body} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
