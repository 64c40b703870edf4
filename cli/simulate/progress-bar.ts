import { plural } from '../../engine/number-words';
import type { Summary } from '../../engine/tournament/views/summary-view';

export interface Screen {
  isTTY?: boolean;
  columns?: number;
  write: (text: string) => unknown;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One line that redraws itself on a terminal, and prints nothing anywhere else. */
export class ProgressBar {
  private drawnAt = -Infinity;

  constructor(private readonly screen: Screen) {}

  update(summary: () => Summary): void {
    if (!this.screen.isTTY || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const { entries, playersLeft, level, handsPlayed } = summary();
    const done = (entries - playersLeft) / entries;
    const bar = '#'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const line =
      `[${bar}] ${plural(playersLeft, 'player')} left, ` +
      `level ${level.level}, ${plural(handsPlayed, 'hand')}`;
    // A line that wraps cannot be drawn over.
    this.screen.write(CLEAR_LINE + line.slice(0, (this.screen.columns || 80) - 1));
  }

  clear(): void {
    if (this.screen.isTTY) this.screen.write(CLEAR_LINE);
  }
}
