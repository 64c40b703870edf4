import type { FeatureRefusal } from '../../club/broadcast/feature-table';
import { BROADCAST_DELAY_MS } from '../../engine/broadcast/delay';
import { MINUTE_MS } from '../../engine/units';

export const DELAY_WORDS = `${BROADCAST_DELAY_MS / MINUTE_MS} minutes`;

export const FEATURE_REFUSALS: Record<FeatureRefusal, string> = {
  'no-such-event': 'There is no such tournament.',
  'not-streamable':
    'This event is not streamable. That can be set only before anybody has registered.',
  'no-such-table': 'That table is not open.',
};
