import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SeasonMark } from '../../db/seasons/events';
import { formatCount } from '../ui/format/numbers';
import { multiplierWords } from './words';

/** What an event's page says of the seasons that it is part of. */
export function SeasonMarks({ marks }: { marks: SeasonMark[] }): ReactElement {
  return (
    <>
      {marks.map(({ id, name, isFinal, needsEntries, multiplier }) => (
        <p key={id} className="small">
          {isFinal ? 'The final of' : 'Counts for'} <Link to={`/seasons/${id}`}>{name}</Link>
          {!isFinal && needsEntries !== null && ` if it has ${formatCount(needsEntries)} entries`}
          {!isFinal && multiplier !== 1 && <b> · {multiplierWords(multiplier)}</b>}
        </p>
      ))}
    </>
  );
}
