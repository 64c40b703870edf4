/** What cannot go with a shootout, flights, real cards or a mystery bounty, and why. */

import { formatCredits } from '../credits';
import { breakAfterMs, durationMs, levelAt, type Structure } from '../structures/structure';
import { MINUTE_MS, SECOND_MS } from '../units';
import { isBracket } from './rounds';
import type { EventSettings, Setting, SettingsProblems } from './settings';

export type Check = [broken: boolean, setting: Setting, problem: string | null];

/** Enough for the largest envelope to stand out from the rest in any field. */
const LEAST_MYSTERY_CENTS = 10;

export function formatChecks(settings: EventSettings): Check[] {
  const { type, format, laterStarts, flightLevels, removeNoShows } = settings;
  const [shootout, flights] = [format === 'shootout', format === 'flights'];
  const sellsChips = settings.rebuySeconds + settings.maxRebuys + settings.addOnChips > 0;
  const bracket = shootout && isBracket(settings.seatsPerTable);
  return [
    [
      shootout && type === 'SATELLITE',
      'format',
      'A satellite cannot be a shootout: all who go out in a round tie, so its seats could not be awarded.',
    ],
    [
      shootout && sellsChips,
      'rebuySeconds',
      'A shootout has no rebuys or add-on: every round starts with equal stacks.',
    ],
    [
      shootout && removeNoShows,
      'removeNoShows',
      'A shootout moves nobody, so removing no-shows would hand their tables to whoever came.',
    ],
    [
      bracket && settings.maxReEntries > 0,
      'maxReEntries',
      'A bracket has no re-entry: its first bust-out makes a winner, which closes registration.',
    ],
    [
      !bracket && settings.seedSeasonId !== null,
      'seedSeasonId',
      'Only a bracket is seeded, which is a shootout with two seats at a table.',
    ],
    [
      flights && type === 'SNG',
      'format',
      'A sit-and-go starts when it is full, so it has no flights.',
    ],
    [
      flights && type === 'SATELLITE',
      'format',
      'A satellite is played in one sitting. It can feed a flight of another event.',
    ],
    [
      flights && laterStarts.length < 2,
      'laterStarts',
      'Give the start of at least one more flight, and of the final day.',
    ],
    [flights && flightLevels === 0, 'flightLevels', 'Say after which level each flight stops.'],
    [
      !flights && laterStarts.length > 0,
      'laterStarts',
      'Only an event with flights has later starts.',
    ],
    [!flights && flightLevels > 0, 'flightLevels', 'Only an event with flights stops at a level.'],
    [
      flights && sellsChips,
      'rebuySeconds',
      'Flights have no rebuys or add-on. A player who is out can re-enter, or enter a later flight.',
    ],
    [
      flights && removeNoShows,
      'removeNoShows',
      'Flights share one pool, which removing no-shows would shrink. Until a flight starts, anybody can unregister from it.',
    ],
    [
      settings.targetFlight !== null && type !== 'SATELLITE',
      'targetFlight',
      'Only a satellite feeds a flight.',
    ],
    ...mysteryChecks(settings),
    ...inPersonChecks(settings),
  ];
}

function inPersonChecks(settings: EventSettings): Check[] {
  const { type, format, recordedOnly } = settings;
  const inPerson = format === 'in_person';
  const never = (setting: Setting, why: string): Check => [
    inPerson && settings[setting] === true,
    setting,
    why,
  ];
  return [
    [
      inPerson && type === 'SNG',
      'format',
      'A sit-and-go starts by itself when it is full, and an in-person event is started by its director.',
    ],
    never(
      'mysteryBounty',
      'Any bust-out in person can be undone, and an envelope cannot be closed again.',
    ),
    never(
      'removeNoShows',
      'The room cannot see who has come. The director takes out those who have not.',
    ),
    never('hourlyBreaks', 'An in-person event takes the breaks of its blind structure.'),
    never(
      'checkableShuffle',
      'An in-person event is dealt by hand, so there is no shuffle to check.',
    ),
    never('streamable', 'An in-person event is dealt by hand, so there are no cards to broadcast.'),
    never('tokenPlay', 'A program cannot play at a real table.'),
    [
      recordedOnly && !inPerson,
      'recordedOnly',
      'Only an in-person event can be recorded without credits.',
    ],
    [
      recordedOnly && type === 'SATELLITE',
      'recordedOnly',
      'A satellite pays tickets, which are worth credits, so it must be played for them.',
    ],
    [
      recordedOnly && settings.guaranteeCents > 0,
      'guaranteeCents',
      'An event that is only recorded moves no credits, so the house can guarantee none.',
    ],
    [
      recordedOnly && settings.ticketsOnly,
      'ticketsOnly',
      'An event that is only recorded takes no payment, so it takes no tickets. Use a guest list.',
    ],
  ];
}

function mysteryChecks(settings: EventSettings): Check[] {
  const { mysteryBounty: mystery } = settings;
  return [
    [
      mystery && settings.bountyCents < LEAST_MYSTERY_CENTS,
      'bountyCents',
      `A mystery bounty is divided into envelopes, so it must be at least ${formatCredits(LEAST_MYSTERY_CENTS)}.`,
    ],
    [
      mystery && settings.progressiveBounty,
      'mysteryBounty',
      'A bounty is either progressive or a mystery, since a mystery is on nobody’s head.',
    ],
    [
      mystery && settings.type === 'SATELLITE',
      'mysteryBounty',
      'A satellite ends when all who are left have a seat, which would leave the envelopes unopened.',
    ],
    [
      !mystery && settings.envelopePlayers !== null,
      'envelopePlayers',
      'Only a mystery bounty has envelopes.',
    ],
  ];
}

/** One host deals the days in turn, so each must have room to end before the next. */
export function scheduleProblems(
  { flightLevels, lateRegSeconds }: Pick<EventSettings, 'flightLevels' | 'lateRegSeconds'>,
  structure: Structure,
  startsAt: readonly number[],
): SettingsProblems {
  let [playMs, breaksMs] = [0, 0];
  for (let level = 1; level <= flightLevels; level++) {
    playMs += durationMs(levelAt(structure, level, 0));
    if (level < flightLevels) breaksMs += breakAfterMs(structure, level);
  }
  const inMinutes = (ms: number): string => `${Math.ceil(ms / MINUTE_MS)} min`;
  const problems: SettingsProblems = {};
  const early = startsAt.findIndex(
    (at, index) => at < (startsAt[index - 1] ?? -Infinity) + playMs + breaksMs,
  );
  if (early > 0) {
    const name = early === startsAt.length - 1 ? 'The final day' : `Flight ${early + 1}`;
    problems.laterStarts = `${name} would start before flight ${early} has ended. A flight takes ${inMinutes(playMs + breaksMs)}.`;
  }
  if (lateRegSeconds * SECOND_MS >= playMs) {
    problems.lateRegSeconds = `A flight has ${inMinutes(playMs)} of play, and late registration must close before it stops.`;
  }
  return problems;
}
