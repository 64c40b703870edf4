import { formatCredits } from '../../engine/credits';
import { bountyOf } from '../../engine/event/bounty';
import { DEFAULTS } from '../../engine/event/settings';
import type { SimulationSettings } from '../../engine/simulation/simulation';
import type { Cents } from '../../engine/units';
import { UserError } from '../../runtime/user-error';
import { countablePool, creditsFlag, wholeFlag } from '../prizes/flags';

export interface ExtraOptions {
  bounty?: string;
  progressive?: true;
  mystery?: true;
  rebuys?: string;
  addOn?: string;
  rebuyPeriod?: string;
}

type Extras = Pick<SimulationSettings, 'bounty' | 'rebuys'>;

const ADD_ON_SECONDS = 180;

/** A rebuy gives a starting stack, and either purchase costs what an entry puts into the pool. */
export function readExtras(options: ExtraOptions, buyInCents: Cents, mostEntries: number): Extras {
  const bountyCents = creditsFlag('--bounty', options.bounty ?? '0');
  if (bountyCents > buyInCents) {
    throw new UserError(
      `--bounty is part of the buy-in, so it can be at most ${formatCredits(buyInCents)}.`,
    );
  }
  const maxRebuys = wholeFlag('--rebuys', options.rebuys ?? '0', 0, 100);
  const addOnChips = wholeFlag('--add-on', options.addOn ?? '0', 0, 1_000_000_000);
  const rebuySeconds = 60 * wholeFlag('--rebuy-period', options.rebuyPeriod ?? '60', 1, 24 * 60);
  const cents = buyInCents - bountyCents;
  const bounty = bountyOf(bountyCents, {
    progressiveBounty: options.progressive,
    mysteryBounty: options.mystery,
  });
  if (maxRebuys + addOnChips === 0) return { bounty };

  countablePool({ buyInCents, guaranteeCents: 0 }, mostEntries * (maxRebuys + 2));
  const rebuy = {
    maxRebuys,
    rebuyCents: cents,
    rebuyChips: DEFAULTS.startingStack,
    rebuyThreshold: 0,
  };
  const addOn = { addOnCents: cents, addOnChips, addOnSeconds: ADD_ON_SECONDS };
  return { bounty, rebuys: { rebuySeconds, ...rebuy, ...addOn } };
}
