import type { ReactElement } from 'react';
import type { Chips } from '../../../../engine/units';
import styles from './ChipStack.module.css';

/** The usual tournament colours, largest first. */
const DENOMINATIONS = [
  [500_000, '#d9599b'],
  [100_000, '#38a9c9'],
  [25_000, '#2f62c9'],
  [5000, '#e07a26'],
  [1000, '#dcae1d'],
  [500, '#8553c7'],
  [100, '#262a31'],
  [25, '#2c9e58'],
  [5, '#cf3a3a'],
  [1, '#9aa3ad'],
] as const;
const TALLEST = 4;

function coloursOf(chips: Chips): string[] {
  const colours: string[] = [];
  let rest = chips;
  for (const [value, colour] of DENOMINATIONS) {
    for (; rest >= value && colours.length < TALLEST; rest -= value) colours.push(colour);
  }
  return colours;
}

/** A picture of an amount's largest chips. The number beside it is what counts. */
export function ChipStack({ chips }: { chips: Chips }): ReactElement {
  const colours = coloursOf(chips);
  const base = 9 + colours.length * 1.5;
  return (
    <svg className={styles.stack} viewBox="0 0 20 22" aria-hidden="true">
      {colours.map((colour, height) => (
        <g key={height} transform={`translate(10 ${base - height * 3})`}>
          <ellipse cy="1.6" rx="9.5" ry="5.6" fill={colour} className={styles.edge} />
          <ellipse rx="9.5" ry="5.4" fill={colour} />
          <ellipse rx="8" ry="4.3" pathLength="12" className={styles.spots} />
        </g>
      ))}
    </svg>
  );
}
