import type { ReactElement } from 'react';
import type { Break, Stage } from '../../../engine/structures/structure';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { colourUpNews, retiredInWords } from './colour-up-words';

/** For a break's row in a table of levels. */
export function ColourUpNote({ retires }: Break): ReactElement | null {
  if (!retires) return null;
  return (
    <span className="small" style={{ whiteSpace: 'normal' }}>
      Colour up {retiredInWords(retires)}
    </span>
  );
}

interface CardProps {
  levels: Stage[];
  summary: Summary;
  className?: string;
}

/** For a clock on the wall. */
export function ColourUpCard({ levels, summary, className }: CardProps): ReactElement | null {
  const news = colourUpNews(levels, summary);
  return news === null ? null : <p className={className}>{news}</p>;
}
