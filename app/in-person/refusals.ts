import type { DirectorRefusal } from '../../club/in-person/orders';
import { NAME_PROBLEMS } from '../../engine/members/names';
import { FLOOR_SENTENCES } from '../floor/refusals';

export const DIRECTOR_REFUSALS: Record<DirectorRefusal, string> = {
  ...FLOOR_SENTENCES,
  ...NAME_PROBLEMS,
  'name-taken':
    'A member has that name, or one that looks like it. Choose them, or add an initial.',
  'no-host':
    'The room is not answering just now. Tap again in a moment: nothing is recorded twice.',
  'not-in-person': 'That event is played online.',
  'not-drawn': 'The seats have not been drawn.',
  'already-drawn': 'The seats have already been drawn.',
  'too-few-players': 'It has fewer players than its minimum. Check more in, or edit it.',
  'changed-meanwhile':
    'Something else has just been recorded that bears on this. Nothing was done: look again, and repeat it if it is still right.',
  'clock-not-started': 'Start the clock first.',
  'clock-started': 'The clock has already been started.',
  'winner-not-seated': 'Whoever knocked them out must be another player who was still in.',
  'not-out': 'That needs a bust-out that stands, and another to put it beside.',
  'winner-out-first':
    'Somebody would then be knocked out by a player who was out too. Correct who did it first.',
  're-entry-out-first': 'A re-entry cannot go out before the entry that it follows, or with it.',
  'nothing-to-play-for': 'Play is over. Confirm the result, or undo an act.',
  'not-on-sale': 'This event does not sell that.',
  'no-rebuys-left': 'They have had all of their rebuys.',
  'too-many-chips': 'They have too many chips to rebuy.',
  'add-on-taken': 'They have already had the add-on.',
  'not-due': 'The tables no longer need that.',
  'seat-not-free': 'That seat is not free.',
  'every-seat-taken': 'Every seat is taken. Undo the breaking of the last table first.',
  'last-two-entries': 'An event needs two players. Cancel it instead.',
  'entry-has-acts': 'Undo the rebuys, add-ons and knockouts that depend on it first.',
  'entered-again': 'They have entered again since. Undo that re-entry first.',
  'play-recorded': 'Undo the bust-outs and the deal first, or use More to set the clock.',
  'moved-since': 'That player or their old table has changed since. Move them by hand instead.',
  'table-in-use': 'That table has opened again since. Move the players by hand instead.',
  'final-table-stands': 'The final table is in the way. Undo the forming of it first.',
  'deal-stands': 'A deal has been recorded. Undo it first.',
  'deal-not-open':
    'A deal needs an event that allows them, with prizes and two to ten players left.',
  'counts-missing': 'A deal needs the chips of every player who is left.',
  'too-much-to-play-for': 'That much would leave first prize below second.',
  'no-such-act': 'That has already been undone.',
  'not-decided': 'Play is not over yet.',
};
