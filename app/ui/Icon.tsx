import type { ReactElement } from 'react';

const PATHS = {
  left: 'm14.5 6-6 6 6 6',
  right: 'm9.5 6 6 6-6 6',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Zm4.8 11.3L20 20',
  calendar: 'M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5V7m7-3.5V7',
  share: 'M12 15V4M8 7.5 12 3.5l4 4M6 11.5H5V20h14v-8.5h-1',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  screen: 'M3.5 5h17v11h-17zM9 20h6',
  list: 'M4 6.5h16M4 12h16M4 17.5h10',
  wallet: 'M4 7.5h16V19H4zM4 7.5 16 4v3.5M16 13.3h1',
  person: 'M12 4.5a3.7 3.7 0 1 0 0 7.4 3.7 3.7 0 0 0 0-7.4ZM5 20c.5-6.5 13.5-6.5 14 0',
  chat: 'M4 5h16v11H10.5L6.5 20v-4H4z',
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
