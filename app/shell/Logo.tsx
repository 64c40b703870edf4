import type { ReactElement } from 'react';
import { SPADE } from '../ui/styles/spade';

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
      <path fill="#f2b54f" d={SPADE} />
    </svg>
  );
}
