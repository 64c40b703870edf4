import type { ReactElement } from 'react';
import type { StoredAdjustment } from '../../db/seasons/adjustments';
import layout from '../ui/layout/admin.module.css';
import { LocalTime } from '../ui/time/LocalTime';
import { formatSignedPoints } from './words';

export function Adjustments({ adjustments }: { adjustments: StoredAdjustment[] }): ReactElement {
  return (
    <ul aria-label="Adjustments" className={layout.items}>
      {adjustments.map(({ id, name, points, reason, at }) => (
        <li key={id}>
          <div>
            <p>{reason}</p>
            <p className="muted small">
              <bdi>{name}</bdi> · <LocalTime at={at} format="date" />
            </p>
          </div>
          <b className="figures">{formatSignedPoints(points)}</b>
        </li>
      ))}
    </ul>
  );
}
