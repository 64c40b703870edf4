/** An event's bounty and its rebuys, as settings. */
import { formatCredits } from '../../engine/credits';
import type { RebuyTerms } from '../../engine/event/rebuys';
import type { Cents, Chips } from '../../engine/units';
import type { SettingsRule, TournamentSettings } from './settings';

export const NO_REBUYS: RebuyTerms = {
  rebuySeconds: 0,
  maxRebuys: 0,
  rebuyCents: 0,
  rebuyChips: 0,
  rebuyThreshold: 0,
  addOnCents: 0,
  addOnChips: 0,
  addOnSeconds: 0,
};

export const REBUY_FIELDS = Object.keys(NO_REBUYS) as (keyof RebuyTerms)[];

/** Parts the settings that are stored together as `rebuy_terms` from the rest. */
export function withRebuyTerms<Settings extends RebuyTerms>(
  settings: Settings,
): Omit<Settings, keyof RebuyTerms> & { rebuyTerms: RebuyTerms | null } {
  const { rebuySeconds, maxRebuys, rebuyCents, rebuyChips, rebuyThreshold, ...others } = settings;
  const { addOnCents, addOnChips, addOnSeconds, ...rest } = others;
  const rebuy = { rebuySeconds, maxRebuys, rebuyCents, rebuyChips, rebuyThreshold };
  const terms = { ...rebuy, addOnCents, addOnChips, addOnSeconds };
  return { ...rest, rebuyTerms: rebuySeconds > 0 ? terms : null } as ReturnType<
    typeof withRebuyTerms<Settings>
  >;
}

/** `most` is what each entry of a full field can come to while the totals stay safe to count. */
export function stakeRules(
  settings: TournamentSettings,
  most: { chips: Chips; cents: Cents },
): SettingsRule[] {
  const { buyInCents, bountyCents, rebuySeconds, maxRebuys, rebuyCents, rebuyChips } = settings;
  const { addOnCents, addOnChips, addOnSeconds } = settings;
  const [rebuys, addOn] = [maxRebuys > 0, addOnChips > 0];
  const chips = settings.startingStack + maxRebuys * rebuyChips + addOnChips;
  const cents = buyInCents + maxRebuys * rebuyCents + addOnCents;
  const tooMuch = 'than are safe to count. Sell fewer, or set a lower maximum of players.';
  return [
    [
      bountyCents > buyInCents,
      'bountyCents',
      `The bounty is set apart from the buy-in, so it can be at most ${formatCredits(buyInCents)}.`,
    ],
    [
      settings.progressiveBounty && bountyCents < 2,
      'bountyCents',
      'A progressive bounty is split in two, so it must be at least 0.02.',
    ],
    [(rebuys || addOn) && rebuySeconds === 0, 'rebuySeconds', 'Say how long the period lasts.'],
    [
      !rebuys && rebuyCents + rebuyChips + settings.rebuyThreshold > 0,
      'maxRebuys',
      'Say how many rebuys each entry may buy.',
    ],
    [rebuys && rebuyChips === 0, 'rebuyChips', 'Say how many chips a rebuy gives.'],
    [!addOn && addOnCents + addOnSeconds > 0, 'addOnChips', 'Say how many chips the add-on gives.'],
    [
      addOn && addOnSeconds === 0,
      'addOnSeconds',
      'The add-on is sold in a break, so it needs one.',
    ],
    [
      rebuySeconds > 0 && !rebuys && !addOn,
      'maxRebuys',
      'A rebuy period needs rebuys or an add-on to sell.',
    ],
    [
      chips > most.chips && settings.startingStack <= most.chips,
      rebuys ? 'rebuyChips' : 'addOnChips',
      `A full field could buy more chips ${tooMuch}`,
    ],
    [
      cents > most.cents,
      rebuys ? 'rebuyCents' : 'addOnCents',
      `A full field could spend more credits ${tooMuch}`,
    ],
  ];
}
