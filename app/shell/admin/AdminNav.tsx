import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { formatCount } from '../../ui/format/numbers';
import { Icon, type IconName } from '../../ui/Icon';
import { currentTab, Tabs, type Tab } from '../../ui/layout/Tabs';
import styles from './AdminNav.module.css';
import { useFrame } from '../use-frame';

interface Group {
  label: string;
  icon: IconName;
  /** A director has only those that are `forStaff`. */
  pages: (Tab & { forStaff?: true })[];
}

const CASES = '/admin/cases';

const GROUPS: Group[] = [
  {
    label: 'Events',
    icon: 'calendar',
    pages: [
      { to: '/admin', label: 'Floor', forStaff: true },
      { to: '/admin/tournaments', label: 'Tournaments', forStaff: true },
      { to: '/admin/templates', label: 'Templates', forStaff: true },
      { to: '/admin/structures', label: 'Structures', forStaff: true },
      { to: '/admin/seasons', label: 'Seasons' },
    ],
  },
  {
    label: 'People',
    icon: 'people',
    pages: [
      { to: '/admin/members', label: 'Members' },
      { to: CASES, label: 'Cases', forStaff: true },
      { to: '/admin/hands', label: 'Disputes', forStaff: true },
    ],
  },
  {
    label: 'Bank',
    icon: 'wallet',
    pages: [
      { to: '/admin/credits', label: 'Credits' },
      { to: '/admin/books', label: 'Books' },
    ],
  },
  {
    label: 'Club',
    icon: 'sliders',
    pages: [
      { to: '/admin/club', label: 'Settings' },
      { to: '/admin/messages', label: 'Messages' },
      { to: '/admin/log', label: 'Log' },
      { to: '/admin/backups', label: 'Backups' },
    ],
  },
];

/** The groups, and under them the pages of the one that is open. */
export function AdminNav({ openCases }: { openCases: number }): ReactElement {
  const admin = useFrame().viewer?.role === 'admin';
  const groups = GROUPS.map((group) => ({
    ...group,
    pages: group.pages
      .filter(({ forStaff }) => admin || forStaff)
      .map((page) => (page.to === CASES && openCases > 0 ? { ...page, count: openCases } : page)),
  })).filter(({ pages }) => pages.length > 0);
  const page = currentTab(
    groups.flatMap(({ pages }) => pages),
    useLocation().pathname,
  );
  const open = groups.find(({ pages }) => pages.some((one) => one === page));

  return (
    <div className={styles.navigation}>
      <nav aria-label="Admin" className={styles.groups}>
        {groups.map((group) => {
          const { label, icon, pages } = group;
          const count = pages.find((one) => one.count)?.count;
          return (
            <Link
              key={label}
              to={pages[0]?.to ?? '/admin'}
              aria-current={group === open || undefined}
            >
              <Icon name={icon} />
              {label}
              {count !== undefined && (
                <span className={styles.count}>
                  {formatCount(count)}
                  <span className="visually-hidden"> to review</span>
                </span>
              )}
            </Link>
          );
        })}
      </nav>
      {open && <Tabs label={open.label} tabs={open.pages} />}
    </div>
  );
}
