import { nextColourUp, type Stage } from '../../../engine/structures/structure';
import { listInWords } from '../../../engine/list-in-words';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import type { Chips } from '../../../engine/units';
import { formatChips } from '../../ui/format/numbers';

/** `the 25s and 100s`. */
export function retiredInWords(retires: Chips[]): string {
  return `the ${listInWords(retires.map((value) => `${formatChips(value)}s`))}`;
}

/** What a clock says during a colour-up, and in the levels that lead to it. */
export function colourUpNews(
  levels: Stage[],
  summary: Pick<Summary, 'level' | 'break'>,
): string | null {
  // During a break the clock is already at the next level.
  const { level } = summary.level;
  const due = nextColourUp(levels, summary.break ? level - 1 : level);
  if (!due) return null;
  const chips = retiredInWords(due.retires);
  return due.after < level
    ? `Colour up ${chips} now`
    : `Colour up ${chips} after level ${due.after}`;
}
