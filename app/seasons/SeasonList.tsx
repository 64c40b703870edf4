import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Season } from '../../db/seasons/season';
import { ButtonLink } from '../ui/Button';
import layout from '../ui/layout/admin.module.css';
import { SeasonBadge } from './SeasonBadge';
import { formatSeasonDates } from './words';

/** Each links to its id under the current page. `verb` is what its button says. */
export function SeasonList({ seasons, verb }: { seasons: Season[]; verb: string }): ReactElement {
  return (
    <ul aria-label="Seasons" className={layout.items}>
      {seasons.map((season) => (
        <li key={season.id}>
          <div>
            <Link to={season.id} className={layout.name}>
              {season.name}
            </Link>{' '}
            <SeasonBadge season={season} />
            <p className="muted small">{formatSeasonDates(season)}</p>
          </div>
          <ButtonLink to={season.id} aria-label={`${verb}: ${season.name}`}>
            {verb}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
