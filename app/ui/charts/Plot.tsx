import type { ReactElement, ReactNode } from 'react';
import styles from './Plot.module.css';

interface PlotProps {
  /** The values that get a line and a label, lowest first. */
  grid: number[];
  format: (value: number) => string;
  /** From 0 at the top to 100. */
  y: (value: number) => number;
  description: string;
  /** SVG, in a box of 100 by 100. */
  drawing: ReactNode;
  /** What lies over the drawing, and must not stretch with it. */
  children: ReactNode;
}

/** Two cells of its parent's grid. The drawing stretches to any width, and the labels keep their size. */
export function Plot({ grid, format, y, description, drawing, children }: PlotProps): ReactElement {
  return (
    <>
      <div className={styles.labels} aria-hidden>
        {grid.map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <div className={styles.plot}>
        <svg role="img" aria-label={description} viewBox="0 0 100 100" preserveAspectRatio="none">
          {grid.map((value) => (
            <line key={value} x2="100" y1={y(value)} y2={y(value)} data-zero={value === 0} />
          ))}
          {drawing}
        </svg>
        {children}
      </div>
    </>
  );
}
