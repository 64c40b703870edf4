import type { ReactElement } from 'react';
import type { Break } from '../../../engine/structures/structure';
import { retiredInWords } from './colour-up-words';

/** For a break's row in a table of levels. */
export function ColourUpNote({ retires }: Break): ReactElement | null {
  if (!retires) return null;
  return (
    <span className="small" style={{ whiteSpace: 'normal' }}>
      Colour up {retiredInWords(retires)}
    </span>
  );
}
