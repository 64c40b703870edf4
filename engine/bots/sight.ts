import type { HandEvent } from '../hand/events';
import type { HandSetup } from '../hand/hand';
import type { HandView } from '../hand/view';
import type { Seat } from '../units';
import type { Prospects } from './hard/prospects';
import type { Read } from './hard/reads';

/** All that a bot is told. The view holds its own cards, and the rest is public. */
export interface Sight {
  view: HandView;
  setup: HandSetup;
  events: readonly HandEvent[];
  /** What the player in this seat has been seen to do in earlier hands. */
  readOf: (seat: Seat) => Read | undefined;
  /** Null where only chips are played for. */
  prospects: Prospects | null;
}
