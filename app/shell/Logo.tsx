import type { ReactElement } from 'react';

/** A chip with a spade on it. public/icons/icon.svg is the same drawing. */
export function Logo({ size = 30 }: { size?: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 64 64" width={size} height={size} style={{ flex: 'none' }}>
      <circle cx="32" cy="32" r="31" fill="#f2b54f" />
      <circle
        cx="32"
        cy="32"
        r="27.5"
        fill="none"
        stroke="#fff3dc"
        strokeWidth="7"
        strokeDasharray="9.6 12"
        strokeDashoffset="4.8"
      />
      <circle cx="32" cy="32" r="21" fill="#0e3527" />
      <path
        fill="#f2b54f"
        d="M32 18.5c3.5 5.5 11 9 11 15.2 0 5.5-6.5 7.5-9.8 3.3.2 3 1.2 5.2 3 7h-8.4c1.8-1.8 2.8-4 3-7-3.3 4.2-9.8 2.2-9.8-3.3 0-6.2 7.5-9.7 11-15.2Z"
      />
    </svg>
  );
}
