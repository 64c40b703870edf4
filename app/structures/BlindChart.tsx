import type { ReactElement } from 'react';
import { averageStackAt, type Field, type Forecast } from '../../engine/structures/forecast';
import { formatChips } from '../ui/format/numbers';
import styles from './BlindChart.module.css';
import { finishRange } from './finish-range';

const TICK_MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 1440];
const MAX_TICKS = 6;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** Chips are on a logarithmic scale, so the gap between the lines is the stacks' depth. */
export function BlindChart({ plan, field }: { plan: Forecast; field: Field }): ReactElement {
  const end = plan.latestMinutes;
  const bigs = plan.levels.map(({ big }) => big);
  const low = Math.floor(Math.log10(Math.min(bigs[0] ?? 1, field.startingStack)));
  const high = Math.log10(Math.max(field.entries * field.startingStack, bigs.at(-1) ?? 1)) + 0.15;
  const x = (minutes: number): number => Math.round((minutes / end) * 10_000) / 100;
  const y = (chips: number): number =>
    Math.round(((high - Math.log10(chips)) / (high - low)) * 10_000) / 100;

  const blinds = plan.levels.flatMap(({ from, to, big }) => [
    [x(from), y(big)],
    [x(to), y(big)],
  ]);
  const stacks = Array.from({ length: 41 }, (_, step) => (end * step) / 40).map((minutes) => [
    x(minutes),
    y(averageStackAt(minutes, field, plan)),
  ]);
  const powers = Array.from(
    { length: Math.floor(high) - low + 1 },
    (_, step) => 10 ** (low + step),
  );
  const tick =
    TICK_MINUTES.find((minutes) => end / minutes < MAX_TICKS) ?? Math.ceil(end / 300) * 60;
  const ticks = Array.from({ length: Math.floor(end / tick) + 1 }, (_, step) => step * tick);

  return (
    <figure className={styles.chart}>
      <div
        className={styles.plot}
        role="img"
        aria-label={`The big blind rises from ${formatChips(bigs[0] ?? 0)} to ${formatChips(bigs.at(-1) ?? 0)}. Expected length: ${finishRange(plan)}.`}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <rect x={x(plan.earliestMinutes)} width={100 - x(plan.earliestMinutes)} height={100} />
          {powers.map((chips) => (
            <line key={chips} x2={100} y1={y(chips)} y2={y(chips)} />
          ))}
          <polyline className={styles.stack} points={stacks.join(' ')} />
          <polyline className={styles.blind} points={blinds.join(' ')} />
        </svg>
        {powers.map((chips) => (
          <span key={chips} className={styles.chips} style={{ top: `${y(chips)}%` }}>
            {COMPACT.format(chips)}
          </span>
        ))}
        {ticks.map((minutes) => (
          <span key={minutes} className={styles.time} style={{ left: `${x(minutes)}%` }}>
            {Math.floor(minutes / 60)}:{String(minutes % 60).padStart(2, '0')}
          </span>
        ))}
      </div>
      <figcaption className={styles.legend}>
        <span className={styles.blind}>Big blind</span>
        <span className={styles.stack}>Average stack</span>
        <span className={styles.finish}>Expected finish</span>
      </figcaption>
    </figure>
  );
}
