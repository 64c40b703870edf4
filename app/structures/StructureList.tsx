import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { StoredStructure } from '../../db/structures/structures';
import { isBreak, type Level, type Structure } from '../../engine/structures/structure';
import { ButtonLink } from '../ui/Button';
import { formatBlinds, plural } from '../ui/format/numbers';
import { OneTap } from '../ui/forms/OneTap';
import styles from '../ui/layout/admin.module.css';

export function StructureList({ structures }: { structures: StoredStructure[] }): ReactElement {
  return (
    <ul className={styles.items}>
      {structures.map(({ id, name, archived, ...structure }) => (
        <li key={id}>
          <div>
            <Link to={id} className={styles.name}>
              {name}
            </Link>
            <p className="muted small">{outline(structure)}</p>
          </div>
          <div className="row">
            <ButtonLink variant="quiet" to={id} aria-label={`Edit ${name}`}>
              Edit
            </ButtonLink>
            <ButtonLink variant="quiet" to={`new?copy=${id}`} aria-label={`Duplicate ${name}`}>
              Duplicate
            </ButtonLink>
            <OneTap
              variant="quiet"
              id={id}
              intent={archived ? 'restore' : 'archive'}
              label={`${archived ? 'Restore' : 'Archive'} ${name}`}
            >
              {archived ? 'Restore' : 'Archive'}
            </OneTap>
          </div>
        </li>
      ))}
    </ul>
  );
}

function outline({ levels: stages, anteKind }: Structure): string {
  const levels = stages.filter((stage): stage is Level => !isBreak(stage));
  const lengths = levels.map(({ duration }) => Number(duration.toFixed(2)));
  const minutes = [...new Set([Math.min(...lengths), Math.max(...lengths)])].join('–');
  const antes = anteKind === 'each' ? 'antes' : 'big-blind ante';
  const breaks = stages.length - levels.length;
  return [
    `${plural(levels.length, 'level')} of ${minutes} min`,
    levels[0] && `from ${formatBlinds(levels[0])}`,
    levels.some(({ ante }) => ante > 0) ? antes : 'no antes',
    breaks > 0 && plural(breaks, 'break'),
  ]
    .filter(Boolean)
    .join(' · ');
}
