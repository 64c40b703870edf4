import type { CloseSeasonRefusal } from '../../../db/seasons/close';
import { FINAL_PROBLEMS } from '../../../db/seasons/final';
import type { SeasonRefusal } from '../../../db/seasons/season';

export const SEASON_PROBLEMS: Record<
  | SeasonRefusal
  | CloseSeasonRefusal
  | 'not-in-season'
  | 'final-stands'
  | 'no-such-member'
  | 'already-done',
  string
> = {
  ...FINAL_PROBLEMS,
  'no-such-season': 'That season has been deleted.',
  'season-closed': 'The season has already been closed, and can no longer change.',
  'event-in-play': 'An event that counts is being played. Wait for its end, or leave it out.',
  'not-in-season': 'That event is cancelled, is the final, or is outside the season’s dates.',
  'final-stands': 'The season’s final has not been cancelled.',
  'no-such-member': 'That player is not a member of the club.',
  'already-done': 'That adjustment has been made already.',
};
