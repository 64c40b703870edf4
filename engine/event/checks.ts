import { formatCredits } from '../credits';
import { formatCount } from '../number-words';
import { planProblem } from '../prizes/plan-problem';
import type { Cents, Chips } from '../units';
import { costOf } from './cost';
import { formatChecks, type Check } from './format-checks';
import { mostSpentOnChips } from './rebuys';
import type { EventSettings, SettingsProblems } from './settings';
import { rotationProblem } from './rotation';
import { MAX_CHIPS_IN_PLAY, MAX_ENTRIES, MAX_PRICE_CENTS } from './values';

/** What makes no sense whatever else is in the room. */
export function settingsProblems(settings: EventSettings): SettingsProblems {
  const { type, minPlayers, lateRegSeconds, prizes } = settings;
  const [sitAndGo, satellite] = [type === 'SNG', type === 'SATELLITE'];
  const maxPlayers = settings.maxPlayers ?? (sitAndGo ? settings.seatsPerTable : MAX_ENTRIES);
  const largestStack = Math.floor(MAX_CHIPS_IN_PLAY / maxPlayers);
  const noLateRegistration = lateRegSeconds === 0;

  const checks: Check[] = [
    ...formatChecks(settings),
    [true, 'rotation', rotationProblem(settings)],
    [minPlayers > maxPlayers, 'minPlayers', `The minimum is above the maximum of ${maxPlayers}.`],
    [
      settings.startingStack > largestStack,
      'startingStack',
      'A full field would have more chips than are safe to count. Use a stack of at most ' +
        `${formatCount(largestStack)}, or a lower maximum of players.`,
    ],
    [!sitAndGo && !settings.startsAt, 'startsAt', 'Enter the date and time of the start.'],
    [sitAndGo && !!settings.startsAt, 'startsAt', 'A sit-and-go starts when it is full.'],
    [sitAndGo && !noLateRegistration, 'lateRegSeconds', 'A sit-and-go has no late registration.'],
    [
      noLateRegistration && settings.maxReEntries > 0,
      'maxReEntries',
      'Players can re-enter only during late registration, and this event has none.',
    ],
    [
      noLateRegistration && settings.removeNoShows,
      'removeNoShows',
      'No-shows are removed when late registration closes, and this event has none.',
    ],
    [satellite && !settings.targetId, 'targetId', 'Choose the event that this satellite feeds.'],
    [!satellite && !!settings.targetId, 'targetId', 'Only a satellite feeds another event.'],
    [
      !satellite && settings.guaranteedSeats > 0,
      'guaranteedSeats',
      'Only a satellite awards seats.',
    ],
    [
      settings.guaranteedSeats > maxPlayers,
      'guaranteedSeats',
      `That is more seats than the maximum of ${maxPlayers} players.`,
    ],
    [
      settings.guaranteedSeats > 0 && settings.guaranteeCents > 0,
      'guaranteeCents',
      'Guarantee either seats or credits.',
    ],
    [satellite && prizes.kind !== 'standard', 'prizes', "A satellite's prizes are seats."],
    [true, 'prizes', planProblem(prizes)],
    [
      settings.bountyCents > settings.buyInCents,
      'bountyCents',
      `The bounty is set apart from the buy-in, so it can be at most ${formatCredits(settings.buyInCents)}.`,
    ],
    [
      settings.progressiveBounty && settings.bountyCents < 2,
      'bountyCents',
      'A progressive bounty is split in two, so it must be at least 0.02.',
    ],
    ...rebuyChecks(settings, {
      chips: largestStack,
      cents: Math.floor((MAX_PRICE_CENTS * MAX_ENTRIES) / maxPlayers),
    }),
    [
      settings.ticketsOnly && costOf(settings) === 0,
      'ticketsOnly',
      'A ticket pays for an event of the same cost, so this one needs a buy-in.',
    ],
  ];

  const problems: SettingsProblems = {};
  for (const [broken, field, problem] of checks) if (broken && problem) problems[field] ??= problem;
  return problems;
}

/** `most` is what each entry of a full field can come to while the totals stay safe to count. */
function rebuyChecks(settings: EventSettings, most: { chips: Chips; cents: Cents }): Check[] {
  const { buyInCents, rebuySeconds, maxRebuys, rebuyCents, rebuyChips } = settings;
  const { addOnCents, addOnChips, addOnSeconds } = settings;
  const [rebuys, addOn] = [maxRebuys > 0, addOnChips > 0];
  const chips = settings.startingStack + maxRebuys * rebuyChips + addOnChips;
  const cents = buyInCents + mostSpentOnChips(settings);
  const tooMuch = 'than are safe to count. Sell fewer, or set a lower maximum of players.';
  return [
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
