import type { NameRefusal } from '../../engine/members/names';
import type { NightCommand, NightRefusal } from '../../engine/tournament/in-person/commands';
import type { Newcomer } from '../../live/subjects';
import type { RegisterRefusal } from '../entries/register';

/** Everything that the director of an in-person event records. */
export type DirectorCommand =
  Exclude<NightCommand, { type: 'enter' }> | { type: 'draw' } | { type: 'undo-draw' } | Newcomer;

export interface DirectorOrder {
  /** The sender's name for this act. Sending it again does nothing more. */
  key: string;
  /** The revision that the sender was looking at. Before the draw there is none. */
  seen?: number;
  command: DirectorCommand;
}

export type DirectorRefusal =
  | NightRefusal
  | RegisterRefusal
  | NameRefusal
  | 'not-in-person'
  | 'not-drawn'
  | 'already-drawn'
  | 'too-few-players'
  | 'over-cap'
  | 'overlay-over-cap'
  | 'no-host';
