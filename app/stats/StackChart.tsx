import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { StackPoint } from '../../db/stats/figures';
import { must } from '../../engine/invariant';
import type { Chips } from '../../engine/units';
import { gridLines } from '../ui/charts/grid-lines';
import { Plot } from '../ui/charts/Plot';
import chart from '../ui/charts/Plot.module.css';
import { formatChips, formatCount, plural } from '../ui/format/numbers';
import styles from './stats.module.css';
import { signed } from './words';

/** More would be too narrow to tap on a phone. */
const MOST_DOTS = 30;

/** Each dot opens its hand. The list under the chart has every hand, and is the way by keyboard. */
export function StackChart({
  eventId,
  points,
}: {
  eventId: string;
  points: StackPoint[];
}): ReactElement {
  // Before and after each hand, since a re-entry or a rebuy adds chips between two.
  const stacks: number[] = points.flatMap(({ stack, gain }) => [stack - gain, stack]);
  const lines: number[] = gridLines(stacks);
  const high = Math.max(...lines);
  const x = (step: number): number => (100 * step) / points.length;
  const y = (stack: Chips): number => 100 - (100 * stack) / high;
  const line = stacks
    .map((stack, index) => `${x(Math.ceil(index / 2)).toFixed(2)},${y(stack).toFixed(2)}`)
    .join(' ');
  const dots = points
    .map((point, index) => ({ ...point, at: x(index + 1) }))
    .sort((a, b) => Math.abs(b.gain) / (b.stack - b.gain) - Math.abs(a.gain) / (a.stack - a.gain))
    .slice(0, MOST_DOTS)
    .sort((a, b) => a.at - b.at);
  const description =
    `Over ${plural(points.length, 'hand')}, your stack went from ${formatChips(must(stacks[0]))} to ` +
    `${formatChips(must(stacks.at(-1)))}. At its highest it was ${formatChips(Math.max(...stacks))}.`;

  return (
    <figure className={chart.chart}>
      <Plot
        grid={lines}
        format={formatChips}
        y={y}
        description={description}
        drawing={
          <>
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </>
        }
      >
        {dots.map(({ number, stack, gain, at }, index) => {
          const from = (at + (dots[index - 1]?.at ?? -at)) / 2;
          const width = (at + (dots[index + 1]?.at ?? 200 - at)) / 2 - from;
          const label = `Hand ${formatCount(number)}: ${signed(gain)}, to ${formatChips(stack)}`;
          return (
            <Link
              key={number}
              to={`/tournaments/${eventId}/hands/${number}`}
              className={styles.point}
              style={{ left: `${from}%`, width: `${width}%` }}
              tabIndex={-1}
              title={label}
              data-lost={gain < 0}
            >
              <span style={{ left: `${(100 * (at - from)) / width}%`, top: `${y(stack)}%` }} />
            </Link>
          );
        })}
      </Plot>
      <figcaption>
        {points.length > MOST_DOTS ? 'The dots are the biggest swings. ' : ''}Tap a dot to replay
        its hand.
      </figcaption>
    </figure>
  );
}
