import type { Depth, Position } from '../../engine/stats/breakdown';
import type { Figure, Share } from '../../engine/stats/tally';
import type { StarRefusal } from '../../club/stats/star';
import { formatCount, plural } from '../ui/format/numbers';

/** `sample` is what one chance is called. */
export const FIGURE_WORDS: Record<
  Figure,
  { name: string; short: string; sample: string; about: string }
> = {
  vpip: {
    name: 'VPIP',
    short: 'VPIP',
    sample: 'hand',
    about: 'How often you put chips in by choice before the flop. Blinds and antes do not count.',
  },
  pfr: {
    name: 'PFR',
    short: 'PFR',
    sample: 'hand',
    about:
      'How often you raised before the flop. Far below your VPIP, it means that you mostly call.',
  },
  threeBet: {
    name: 'Three-bet',
    short: '3-bet',
    sample: 'chance',
    about: 'How often you raised again, when you faced one raise before the flop and could have.',
  },
  continuationBet: {
    name: 'Continuation bet',
    short: 'C-bet',
    sample: 'chance',
    about: 'How often you bet the flop, when you were the last to raise and nobody had bet yet.',
  },
  aggression: {
    name: 'Aggression',
    short: 'Aggr.',
    sample: 'move',
    about:
      'The share of your moves from the flop on that were bets or raises. Checks do not count.',
  },
  wentToShowdown: {
    name: 'Went to showdown',
    short: 'Showdown',
    sample: 'flop',
    about: 'How often you stayed to the showdown, once you had seen the flop.',
  },
  wonAtShowdown: {
    name: 'Won at showdown',
    short: 'Won there',
    sample: 'showdown',
    about: 'How often you won some of the pot when you got there.',
  },
};
import { HAND_ARCHIVED } from '../archives/words';

export const POSITION_NAMES: Record<Position, string> = {
  early: 'Early',
  middle: 'Middle',
  cutoff: 'Cutoff',
  button: 'Button',
  small_blind: 'Small blind',
  big_blind: 'Big blind',
};

export const DEPTH_NAMES: Record<Depth, string> = {
  under_10: 'Under 10',
  '10_to_20': '10 to 20',
  '20_to_40': '20 to 40',
  '40_and_over': '40 and over',
};

export const STAR_PROBLEMS: Record<StarRefusal, string> = {
  'no-such-hand': 'There is no such hand, or it has not ended.',
  'hands-archived': HAND_ARCHIVED,
  'not-your-hand': 'You can star only a hand that you were dealt into.',
};

export function percentOf({ times, chances }: Share): string {
  return chances === 0 ? '–' : `${Math.round((100 * times) / chances)}%`;
}

/** `12 of 40 chances`. */
export function sampleOf(figure: Figure, { times, chances }: Share): string {
  return `${formatCount(times)} of ${plural(chances, FIGURE_WORDS[figure].sample)}`;
}

/** To the nearest whole number: `+1,200`, `−35` or `0`. */
export function signed(amount: number): string {
  const size = Math.round(Math.abs(amount));
  return (size === 0 ? '' : amount > 0 ? '+' : '−') + formatCount(size);
}

/** `+12.5 big blinds`. */
export function signedBlinds(blinds: number): string {
  const size = Math.abs(blinds).toLocaleString('en', { maximumFractionDigits: 1 });
  return `${size === '0' ? '' : blinds > 0 ? '+' : '−'}${size} big ${size === '1' ? 'blind' : 'blinds'}`;
}
