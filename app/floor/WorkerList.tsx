import type { ReactElement } from 'react';
import type { Worker } from '../../db/play/workers';
import { Badge } from '../ui/Badge';
import { plural } from '../ui/format/numbers';
import styles from '../ui/layout/admin.module.css';

export function WorkerList({ workers }: { workers: Worker[] }): ReactElement {
  return (
    <ul className={styles.items}>
      {workers.map((worker) => (
        <li key={worker.holder}>
          <div>
            <span className={styles.name}>{worker.name}</span>
            <p className="muted small">
              {[`${plural(worker.tournaments, 'tournament')}.`, ...worker.problems].join(' ')}
            </p>
          </div>
          <WorkerState worker={worker} />
        </li>
      ))}
    </ul>
  );
}

function WorkerState({ worker }: { worker: Worker }): ReactElement {
  if (!worker.ready) return <Badge tone="danger">Cut off</Badge>;
  if (worker.problems.length > 0) return <Badge tone="danger">In trouble</Badge>;
  return <Badge>Ready</Badge>;
}
