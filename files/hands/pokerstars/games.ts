import { rankOf, type HoleCards } from '../../../engine/cards/card';
import { gameRulesOf } from '../../../engine/cards/games';
import { judgeOf } from '../../../engine/cards/judges';
import type { Game } from '../../../engine/event/kinds';
import { gameAt, isMixed, type GameSettings } from '../../../engine/event/rotation';
import type { HandView } from '../../../engine/hand/view';

const NAMES: Record<Game, [game: string, limit: string]> = {
  holdem: ["Hold'em", 'No Limit'],
  omaha: ['Omaha', 'Pot Limit'],
  omaha_hi_lo: ['Omaha Hi/Lo', 'Pot Limit'],
};

export function gameInHeading(game: Game): string {
  return NAMES[game].join(' ');
}

/** Trackers know a mix only by one of PokerStars' own names, so it gets the nearest. */
export function gameInResults(event: GameSettings): string {
  if (isMixed(event)) return event.rotation.includes('holdem') ? 'Mixed NLH/PLO' : 'Mixed Omaha';
  return NAMES[gameAt(event, 1)].toReversed().join(' ');
}

/** Such as "a pair of Kings", or in hi-lo "HI: a pair of Kings; LO: 8,6,4,2,A". */
export function holding(end: HandView, cards: HoleCards): string {
  const judge = judgeOf(end);
  const { name } = judge.nameHigh(cards, end.board);
  if (!gameRulesOf(end).hiLo) return name;
  const low = judge.nameLow(cards, end.board);
  return `HI: ${name}${low ? `; LO: ${low.cards.map(rankOf).join(',')}` : ''}`;
}

/** Follows the pots of a hi-lo showdown at which none was halved. */
export function noLowLine(end: HandView): string[] {
  const contested = end.awards.some(({ contenders }) => contenders.length > 1);
  const halved = end.awards.some(({ lowWinners }) => lowWinners);
  return gameRulesOf(end).hiLo && contested && !halved ? ['No low hand qualified'] : [];
}
