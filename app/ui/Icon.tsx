import type { ReactElement } from 'react';

const PATHS = {
  left: 'm14.5 6-6 6 6 6',
  right: 'm9.5 6 6 6-6 6',
  close: 'M6 6l12 12M18 6 6 18',
  calendar: 'M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5V7m7-3.5V7',
  share: 'M12 15V4M8 7.5 12 3.5l4 4M6 11.5H5V20h14v-8.5h-1',
  screen: 'M3.5 5h17v11h-17zM9 20h6',
  list: 'M4 6.5h16M4 12h16M4 17.5h10',
  wallet: 'M4 7.5h16V19H4zM4 7.5 16 4v3.5M16 13.3h1',
  chat: 'M4 5h16v11H10.5L6.5 20v-4H4z',
  people:
    'M9.5 11.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM3 19.5c0-3 2.9-5 6.5-5s6.5 2 6.5 5M16 5a3.5 3.5 0 0 1 0 6.3m2.5 3.9c1.5.9 2.5 2.4 2.5 4.3',
  trophy:
    'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5.2M16.5 6H20c0 3.5-1.5 5-3.7 5.2M12 14.5V20m-4 0h8',
  smile: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M8.5 14q3.5 3.5 7 0M9.3 9.5v.6m5.4-.6v.6',
  sliders: 'M4 8h16M4 16h16M9 5v6m6 2v6',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: the words beside it, or an `aria-label`, carry the meaning. */
export function Icon({ name, size = 18 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.8}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
