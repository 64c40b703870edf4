import type { ReactElement } from 'react';
import type { PastDelivery } from '../../../db/messages/history';
import { Badge } from '../../ui/Badge';
import { LocalTime } from '../../ui/time/LocalTime';
import styles from '../messages.module.css';
import { KIND_NAMES, problemText, statusOf } from '../words';

export function Deliveries({ of, rows }: { of: string; rows: PastDelivery[] }): ReactElement {
  if (rows.length === 0) return <p className="muted small">Nothing has been sent lately.</p>;
  return (
    <ul aria-label={`Last deliveries: ${of}`} className={styles.deliveries}>
      {rows.map((row) => (
        <Delivery key={row.id} {...row} />
      ))}
    </ul>
  );
}

function Delivery(delivery: PastDelivery): ReactElement {
  const { kind, tournamentName, memberName, status, attempts, problem } = delivery;
  const { label, tone } = statusOf(delivery);
  return (
    <li>
      <div>
        <p>
          {KIND_NAMES[kind]}
          {[tournamentName, memberName].map(
            (name, index) =>
              name !== null && (
                <span key={index}>
                  {' · '}
                  <bdi>{name}</bdi>
                </span>
              ),
          )}
        </p>
        {problem && <p>{problemText(problem)}</p>}
        <p className="muted">
          <LocalTime at={delivery.changedAt} format="date-time" />
          {attempts > 1 && status !== 'dropped' && `, attempt ${attempts}`}
          {status === 'waiting' && problem && (
            <>
              . Next at <LocalTime at={delivery.nextAt} format="time" />
            </>
          )}
        </p>
      </div>
      <Badge tone={tone}>{label}</Badge>
    </li>
  );
}
