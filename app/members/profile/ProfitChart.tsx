import type { ReactElement } from 'react';
import type { Cents } from '../../../engine/units';
import { formatSignedCredits, plural } from '../../ui/format/numbers';
import { gridLines } from './profit-line';
import styles from './ProfitChart.module.css';

/** `totals` has the profit before the first entry shown, and after each. */
export function ProfitChart({ totals }: { totals: Cents[] }): ReactElement {
  const lines = gridLines(totals);
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const y = (cents: Cents): number => (100 * (high - cents)) / (high - low);
  const steps = totals.length - 1;
  const points = totals
    .map((cents, index) => `${((100 * index) / steps).toFixed(2)},${y(cents).toFixed(2)}`)
    .join(' ');
  const last = totals.at(-1) ?? 0;
  const caption = `Over the last ${plural(steps, 'entry', 'entries')}`;
  const description =
    `${caption}, the profit went from ${formatSignedCredits(totals[0] ?? 0)} to ` +
    `${formatSignedCredits(last)}. At its highest it was ${formatSignedCredits(Math.max(...totals))}.`;

  // The drawing stretches to any width, and the labels, which are not in it, keep their size.
  return (
    <figure className={styles.chart}>
      <div className={styles.labels} aria-hidden>
        {lines.map((cents) => (
          <span key={cents}>{formatSignedCredits(cents)}</span>
        ))}
      </div>
      <div className={styles.plot}>
        <svg role="img" aria-label={description} viewBox="0 0 100 100" preserveAspectRatio="none">
          {lines.map((cents) => (
            <line key={cents} x2="100" y1={y(cents)} y2={y(cents)} data-zero={cents === 0} />
          ))}
          <polygon points={`0,${y(0)} ${points} 100,${y(0)}`} />
          <polyline points={points} />
        </svg>
        <span className={styles.now} style={{ top: `${y(last)}%` }} />
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
