import type { Random } from '../cards/random';
import type { Action, LegalActions } from '../hand/hand';
import type { HandView } from '../hand/view';
import { afterTheFlop } from './post-flop';
import { beforeTheFlop } from './pre-flop';
import { readSpot } from './spot';

/** A house bot's move, always a legal one, from the view that a player in its seat would get. */
export function decide(view: HandView, legal: LegalActions, random: Random): Action {
  const spot = readSpot(view, legal);
  return view.board.length === 0 ? beforeTheFlop(spot, random) : afterTheFlop(spot, random);
}
