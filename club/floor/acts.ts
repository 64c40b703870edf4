import type { BotChoice } from '../../engine/bots/persona';
import type { FloorRefusal } from '../../engine/tournament/floor/commands';
import type { Cents } from '../../engine/units';
import type { AddBotsRefusal } from '../entries/add-bots';
import type { RegisterRefusal, UnregisterRefusal } from '../entries/register';
import type { SatelliteChoice } from '../tournaments/cancel';
import type { OrderRefusal } from '../tournaments/move';

/** Everything that staff can do to one event, apart from editing it. */
export type FloorAct =
  | { intent: 'start-now' | 'pause' | 'resume' }
  | { intent: 'register'; memberId: string; flight?: number | null }
  | { intent: 'unregister' | 'mute' | 'unmute' | 'disqualify'; memberId: string }
  | { intent: 'delay' | 'extend' | 'set-break'; minutes: number }
  | { intent: 'move'; startsAt: Date }
  /** Of the next round, flight or final day. Null is now. */
  | { intent: 'set-next-start'; startsAt: Date | null }
  | { intent: 'set-level'; level: number; minutes: number | null }
  | { intent: 'raise-guarantee'; guarantee: Cents }
  | { intent: 'announce'; text: string }
  | ({ intent: 'add-bots'; count: number; flight?: number | null } & BotChoice)
  /** What was shown is from `previewCancel`. Without that, it pays whatever is due by then. */
  | {
      intent: 'cancel';
      how: 'refund' | 'pay-out';
      shown?: string;
      shownSatellites?: string;
      satellites?: SatelliteChoice;
    };

export type ActRefusal =
  | AddBotsRefusal
  | FloorRefusal
  | OrderRefusal
  | RegisterRefusal
  | UnregisterRefusal
  | 'starts-when-full'
  | 'in-the-past'
  | 'after-next-flight'
  | 'too-few-players'
  | 'over-cap'
  | 'overlay-over-cap'
  | 'no-such-target'
  | 'not-started'
  | 'no-host';

export const DAY_MINUTES = 24 * 60;
