import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SeasonMark } from '../../db/seasons/events';
import { formatCount } from '../ui/format/numbers';

/** What an event's page says of the seasons that it is part of. */
export function SeasonMarks({ marks }: { marks: SeasonMark[] }): ReactElement {
  return (
    <>
      {marks.map(({ id, name, isFinal, needsEntries }) => (
        <p key={id} className="small">
          {isFinal ? 'The final of' : 'Counts for'} <Link to={`/seasons/${id}`}>{name}</Link>
          {!isFinal && needsEntries !== null && ` if it has ${formatCount(needsEntries)} entries`}
        </p>
      ))}
    </>
  );
}
