import type { AddBotsRefusal } from '../../db/entries/add-bots';
import type { RegisterRefusal } from '../../db/entries/register';
import type { UnregisterRefusal } from '../../db/entries/unregister';
import type { MoveRefusal } from '../../db/floor/before-start';
import type { CancelRefusal } from '../../db/tournaments/cancel';
import type { FloorRefusal } from '../../engine/tournament/floor/commands';

export type ActRefusal =
  | AddBotsRefusal
  | CancelRefusal
  | FloorRefusal
  | MoveRefusal
  | RegisterRefusal
  | UnregisterRefusal
  | 'too-few-players'
  | 'not-started'
  | 'no-host';

/** Each refusal's sentence, and the field that it is about if it is about one. */
export const REFUSALS: Record<ActRefusal, [sentence: string, field?: string]> = {
  'no-host': ['The event is not answering just now. Look at its feed before you try again.'],
  'no-such-event': ['There is no such event.'],
  'not-started': ['The event has not started yet.'],
  'already-started': ['The event has already started or ended.'],
  'event-over': ['The event is over.'],
  'too-few-players': ['It has fewer players than its minimum. Add players or bots, or edit it.'],
  'enough-players': ['The event has enough players.'],
  'already-paused': ['Play is already paused.'],
  'not-paused': ['Play is not paused.'],
  'no-such-level': ['There is no such level.', 'level'],
  'registration-closed': ['Registration has closed, and cannot be opened again.'],
  'guarantee-not-higher': ['Enter more than the present guarantee.', 'guarantee'],
  'prizes-already-paid': [
    'Prizes have been paid or agreed, so it can only be paid out, not refunded.',
  ],
  'starts-when-full': ['A sit-and-go starts when it is full.'],
  'in-the-past': ['That time has passed.', 'startsAt'],
  'after-target': ['A satellite must start before the event that it feeds.'],
  'before-satellite': ['The event must start after its satellites.'],
  'bad-count': ['Enter a number of bots.', 'count'],
  'too-few-places': ['The event does not have that many places left.', 'count'],
  'event-full': ['The event is full.'],
  'not-seated': ['That player is no longer in the event.'],
  'not-registered': ['That player is not registered.'],
  'not-a-member': ['Only an active member can enter.', 'memberId'],
  'already-registered': ['They are already in.', 'memberId'],
  'no-re-entries-left': ['They are out, and have no re-entry left.', 'memberId'],
  disqualified: ['They were disqualified from this event.', 'memberId'],
  'wrong-password': ['They need the password.', 'memberId'],
  'not-invited': ['They are not on the guest list.', 'memberId'],
  'no-token-play': ['This event does not allow play by token.'],
  'no-ticket': ['This event takes tickets only, and they have none for it.', 'memberId'],
  'too-few-credits': ['They have too few credits. An admin can grant them some.', 'memberId'],
};
