import { Link, useLocation } from '@remix-run/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { formatCount } from '../format/numbers';
import styles from './Tabs.module.css';

export interface Tab {
  to: string;
  label: string;
  count?: number;
  /** Left out on every tab, the one whose path best matches the address is current. */
  current?: boolean;
}

export function currentTab(tabs: Tab[], pathname: string): Tab | undefined {
  return (
    tabs.find((tab) => tab.current) ??
    tabs
      .filter(({ to }) => `${pathname}/`.startsWith(`${to}/`))
      .sort((a, b) => b.to.length - a.to.length)[0]
  );
}

/** Tabs are links, so that each has an address. `label` names the set for screen readers. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactElement {
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  const current = currentTab(tabs, pathname);

  useEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (link) nav.current?.scrollTo(link.offsetLeft - nav.current.clientWidth / 2, 0);
  }, [current?.label]);

  return (
    <nav ref={nav} aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <Link
          key={tab.label}
          to={tab.to}
          preventScrollReset
          aria-current={tab === current ? 'page' : undefined}
        >
          {tab.label}
          {tab.count !== undefined && (
            <span className={styles.count}> {formatCount(tab.count)}</span>
          )}
        </Link>
      ))}
    </nav>
  );
}
