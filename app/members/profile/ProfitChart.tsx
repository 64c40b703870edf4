import type { ReactElement } from 'react';
import type { Cents } from '../../../engine/units';
import { gridLines } from '../../ui/charts/grid-lines';
import { Plot } from '../../ui/charts/Plot';
import styles from '../../ui/charts/Plot.module.css';
import { formatSignedCredits, plural } from '../../ui/format/numbers';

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

  return (
    <figure className={styles.chart}>
      <Plot
        grid={lines}
        format={formatSignedCredits}
        y={y}
        description={description}
        drawing={
          <>
            <polygon points={`0,${y(0)} ${points} 100,${y(0)}`} />
            <polyline points={points} />
          </>
        }
      >
        <span className={styles.now} style={{ top: `${y(last)}%` }} />
      </Plot>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
