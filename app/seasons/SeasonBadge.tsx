import type { ReactElement } from 'react';
import type { Season, SeasonStatus } from '../../db/seasons/season';
import { Badge, type BadgeProps } from '../ui/Badge';

const LOOKS: Record<SeasonStatus, BadgeProps> = {
  coming: { tone: 'info', children: 'Coming up' },
  running: { tone: 'good', live: true, children: 'Under way' },
  ended: { tone: 'accent', children: 'Waiting to be closed' },
  closed: { children: 'Closed' },
};

export function SeasonBadge({ season }: { season: Season }): ReactElement {
  return <Badge {...LOOKS[season.status]} />;
}
