import { gameOf } from '../cards/games';
import type { Random } from '../cards/random';
import type { Action, LegalActions } from '../hand/hand';
import { decideHoldem } from './hard/holdem';
import { decideOmaha } from './hard/omaha';
import type { Persona } from './persona';
import type { Sight } from './sight';
import { readSpot } from './spot';
import { decideInStyle } from './styled';

/** The move of a bot of this level and style, always a legal one. */
export function playAs(
  persona: Persona,
  sight: Sight,
  legal: LegalActions,
  random: Random,
): Action {
  const spot = readSpot(sight.view, legal);
  if (persona.level !== 'hard') return decideInStyle(spot, persona, random);
  const play = gameOf(sight.view) === 'holdem' ? decideHoldem : decideOmaha;
  return play(spot, sight, persona.style, random);
}
