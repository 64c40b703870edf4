import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Badge } from '../ui/Badge';
import { ButtonLink } from '../ui/Button';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { OneTap } from '../ui/forms/OneTap';
import styles from '../ui/layout/admin.module.css';
import { Notice } from '../ui/Notice';
import { LocalTime } from '../ui/time/LocalTime';

export interface TemplateLine {
  id: string;
  name: string;
  facts: string[];
  paused: boolean;
  problem: string | null;
  /** Its next event, once that is in the lobby. */
  eventId: string | null;
  nextAt: number | null;
}

export function TemplateList({ templates }: { templates: TemplateLine[] }): ReactElement {
  return (
    <ul className={styles.items}>
      {templates.map(({ id, name, facts, paused, problem, eventId, nextAt }) => (
        <li key={id}>
          <div>
            <Link to={id} className={styles.name}>
              {name}
            </Link>{' '}
            {paused && <Badge>Paused</Badge>}
            <p className="muted small">{facts.join(' · ')}</p>
            <NextEvent eventId={eventId} nextAt={nextAt} />
            {problem && (
              <Notice tone="danger">The next event could not be created. {problem}</Notice>
            )}
          </div>
          <div className="row">
            <ButtonLink variant="quiet" to={id} aria-label={`Edit ${name}`}>
              Edit
            </ButtonLink>
            <OneTap
              variant="quiet"
              id={id}
              intent={paused ? 'resume' : 'pause'}
              label={`${paused ? 'Resume' : 'Pause'} ${name}`}
            >
              {paused ? 'Resume' : 'Pause'}
            </OneTap>
            <ConfirmDialog
              variant="quiet"
              intent="delete"
              label={
                <span>
                  Delete<span className="visually-hidden"> {name}</span>
                </span>
              }
              title={`Delete ${name}?`}
              confirmLabel="Delete the template"
            >
              <input type="hidden" name="id" value={id} />
              <p>It creates no more events. Those that are already in the lobby stay there.</p>
            </ConfirmDialog>
          </div>
        </li>
      ))}
    </ul>
  );
}

function NextEvent({
  eventId,
  nextAt,
}: Pick<TemplateLine, 'eventId' | 'nextAt'>): ReactElement | null {
  if (eventId === null && nextAt === null) return null;
  const when = nextAt === null ? 'open now' : <LocalTime at={nextAt} inClubTime />;
  return (
    <p className="small">
      Next: {eventId ? <Link to={`/admin/tournaments/${eventId}`}>{when}</Link> : when}
    </p>
  );
}
