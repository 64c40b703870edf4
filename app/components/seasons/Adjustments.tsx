import type { ReactElement } from 'react';
import type { StoredAdjustment } from '../../../db/seasons/adjustments';
import { formatSignedPoints } from '../../format/season';
import { LocalTime } from '../../ui/LocalTime';
import layout from '../admin/Layout.module.css';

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
