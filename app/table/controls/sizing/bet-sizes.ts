import { gameRulesOf } from '../../../../engine/cards/games';
import { totalPot } from '../../../../engine/hand/follow';
import type { LegalActions } from '../../../../engine/hand/hand';
import type { HandView } from '../../../../engine/hand/view';
import { must } from '../../../../engine/invariant';
import type { Chips } from '../../../../engine/units';
import { USUAL_SIZES, type BetSizes } from './own-sizes';

/** What sizing a bet depends on. Every amount that comes of it is a total to raise to. */
export interface Sizing {
  min: Chips;
  max: Chips;
  /** `max` takes the player's last chip, which under a pot limit it may not. */
  maxIsAllIn: boolean;
  potLimit: boolean;
  preFlop: boolean;
  /** The bet to beat: 0 when opening the betting. */
  facing: Chips;
  potAfterCall: Chips;
  bigBlind: Chips;
}

export interface Preset {
  label: string;
  to: Chips;
}

/** Each stop of the slider is about this much above the last, so that small bets get most room. */
const SLIDER_GROWTH = 1.08;

export function sizingOf(hand: HandView, legal: LegalActions): Sizing | null {
  if (!legal.raise) return null;
  const { bet, stack } = must(hand.players.find(({ seat }) => seat === legal.seat));
  return {
    ...legal.raise,
    maxIsAllIn: legal.raise.max === bet + stack,
    potLimit: gameRulesOf(hand).potLimit,
    preFlop: hand.board.length === 0,
    facing: bet + legal.call,
    potAfterCall: totalPot(hand) + legal.call,
    bigBlind: hand.stakes.big,
  };
}

function withinLimits({ min, max }: Sizing, to: Chips): Chips {
  return Math.min(max, Math.max(min, to));
}

/** To a round number that is small beside the big blind: tens at 25/50, hundreds at 500/1,000. */
function rounded(chips: number, bigBlind: Chips): Chips {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(bigBlind / 5)));
  return Math.round(chips / unit) * unit;
}

/** Always five, ending with the largest, so that each keeps its place and its key. */
export function presetsOf(sizing: Sizing, sizes: BetSizes = USUAL_SIZES): Preset[] {
  const { facing, potAfterCall, bigBlind, max } = sizing;
  const times = (factor: number): Preset => ({
    label: `${factor}x`,
    to: Math.round(facing * factor),
  });
  const share = (percent: number): Preset => ({
    label: `${percent}%`,
    to: facing + rounded((potAfterCall * percent) / 100, bigBlind),
  });
  const shares = sizes.bet.map(share);
  const multiples = sizing.preFlop && facing <= bigBlind ? sizes.open : sizes.raise;
  const largest = { label: sizing.maxIsAllIn ? 'All-in' : 'Pot', to: max };
  // A multiple of the bet soon passes the pot limit, so there every size is a share of the pot.
  const others = sizing.potLimit
    ? [{ label: 'Min', to: sizing.min }, ...shares]
    : [
        ...(facing > 0 ? multiples.map(times) : shares),
        { label: 'Pot', to: facing + potAfterCall },
      ];
  return [...others, largest].map(({ label, to }) => ({ label, to: withinLimits(sizing, to) }));
}

/**
 * Where the amount starts: the minimum before the flop, and after it the middle one of the player's
 * own sizes. It is never all of a stack that need not go in, since one key bets it.
 */
export function startingSize(sizing: Sizing, sizes: BetSizes): Chips {
  if (sizing.preFlop) return sizing.min;
  const { to } = must(presetsOf(sizing, sizes)[sizing.potLimit ? 2 : 1]);
  return to === sizing.max && sizing.maxIsAllIn ? sizing.min : to;
}

/** The next whole number of big blinds up or down. */
export function stepped(sizing: Sizing, to: Chips, direction: 1 | -1): Chips {
  const blinds = to / sizing.bigBlind;
  const next = direction === 1 ? Math.floor(blinds) + 1 : Math.ceil(blinds) - 1;
  return withinLimits(sizing, next * sizing.bigBlind);
}

/** Rising from the minimum to the largest, in half big blinds at first and then in larger steps. */
export function sliderStops({ min, max, bigBlind }: Sizing): Chips[] {
  const stops: Chips[] = [];
  const half = Math.ceil(bigBlind / 2);
  for (let to = min; to < max;) {
    stops.push(to);
    const unit = to < 10 * bigBlind ? half : bigBlind;
    to = (Math.floor((to * SLIDER_GROWTH) / unit) + 1) * unit;
  }
  return [...stops, max];
}

/**
 * Reads "1,200", "1200" or "1.2k" as chips. With a big blind given, reads "2.5" or "2,5" as that
 * many big blinds. Null for anything else.
 */
export function parseAmount(text: string, bigBlind: Chips | null): Chips | null {
  const typed = text.replace(/\s/g, '').toLowerCase();
  if (/^\d{1,3}(,\d{3})+$|^\d+$/.test(typed)) {
    return Number(typed.replaceAll(',', '')) * (bigBlind ?? 1);
  }
  const [, digits, suffix] = /^(\d+[.,]?\d*|[.,]\d+)([km]?)$/.exec(typed) ?? [];
  if (digits === undefined) return null;
  const number = Number(digits.replace(',', '.'));
  if (bigBlind !== null) return suffix ? null : Math.round(number * bigBlind);
  return suffix ? Math.round(number * (suffix === 'k' ? 1e3 : 1e6)) : null;
}
