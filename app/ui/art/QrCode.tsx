import type { ReactElement } from 'react';
import { encode } from 'uqr';
import styles from '../layout/sharing.module.css';

/** Scanners need this many clear squares around the code. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={`QR code for ${text}`}
      viewBox={`0 0 ${size} ${size}`}
      className={styles.qr}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
