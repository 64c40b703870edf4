import type { CloseSeasonRefusal } from '../../../club/seasons/close';
import { FINAL_PROBLEMS } from '../../../club/seasons/final';
import type { SeasonRefusal } from '../../../club/seasons/save';

export const SEASON_PROBLEMS: Record<
  | SeasonRefusal
  | CloseSeasonRefusal
  | 'not-in-season'
  | 'final-stands'
  | 'no-such-member'
  | 'no-such-event'
  | 'no-such-import'
  | 'already-done',
  string
> = {
  ...FINAL_PROBLEMS,
  'no-such-season': 'That season has been deleted.',
  'season-closed': 'The season has already been closed, and can no longer change.',
  'event-in-play': 'An event that counts is being played. Wait for its end, or leave it out.',
  'winners-changed':
    'The winners have changed since you opened this. Close it, look at them, and confirm again.',
  'not-in-season': 'That event is cancelled, is the final, or is outside the season’s dates.',
  'final-stands': 'The season’s final has not been cancelled.',
  'no-such-member': 'That player is not a member of the club.',
  'no-such-event': 'There is no such event.',
  'no-such-import': 'That import has been taken back already.',
  'already-done': 'That adjustment has been made already.',
};
