import { useEffect, useState } from 'react';

export const PANEL_PAGES = ['Chat', 'Hands', 'Event', 'Options'] as const;
export type PanelPage = (typeof PANEL_PAGES)[number];

export interface Panel {
  page: PanelPage;
  /** Matters only where the panel has no column of its own, and lies over the felt. */
  open: boolean;
  turnTo: (page: PanelPage) => void;
  toggle: (page: PanelPage) => void;
  close: () => void;
}

export function isTyping(): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.type === 'text' && field.value !== '';
}

/** The panel gets out of the way when the viewer's turn comes, unless they are in mid-sentence. */
export function usePanel(firstPage: PanelPage, awaited: string | null): Panel {
  const [page, turnTo] = useState(firstPage);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    // A dialog that was opened from the panel would be hidden with it, and still block the page.
    if (awaited !== null && !isTyping() && !document.querySelector('dialog:modal')) setOpen(false);
  }, [awaited]);

  return {
    page,
    open,
    turnTo,
    toggle(wanted) {
      setOpen(!open || wanted !== page);
      turnTo(wanted);
    },
    close: () => setOpen(false),
  };
}
