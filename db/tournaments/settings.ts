import { z } from 'zod';
import { formatCredits, MAX_CENTS } from '../../engine/credits';
import { DEFAULTS, TOURNAMENT_TYPES } from '../../engine/event/rules';
import { planProblem } from '../../engine/prizes/plan-problem';
import type { Cents } from '../../engine/units';
import type { Problems } from '../field-problems';
import { lineOfText } from '../text';
import { stakeRules } from './stakes';

/** The cap on an event that sets none of its own. */
export const MAX_ENTRIES = 300_000;

/** So that the largest field's buy-ins still fit a `numeric(15, 2)`. */
const MAX_PRICE_CENTS = 1_000_000_000;

/** Leaves room for a raise or a grown blind to be worked out exactly. */
const MAX_CHIPS_IN_PLAY = 1e15;

function whole(min: number, max: number): z.ZodInt {
  const range = `Enter a whole number from ${min} to ${max.toLocaleString('en')}.`;
  return z.int(range).min(min, range).max(max, range);
}

function cents(max: Cents): z.ZodInt {
  const range = `Enter an amount from 0 to ${formatCredits(max)}.`;
  return z.int(range).min(0, range).max(max, range);
}

const prizes = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('standard') }),
  z.object({
    kind: z.literal('share-paid'),
    percent: z.number('Enter the share of entries paid.'),
  }),
  z.object({ kind: z.literal('winner-takes-all') }),
  z.object({ kind: z.literal('percentages'), basisPoints: z.array(z.number()).max(1000) }),
]);

/** Each field by itself. `settingsProblems` has the rules between fields. */
export const tournamentSchema = z.object({
  name: lineOfText('Give the event a name.', 80),
  type: z.enum(TOURNAMENT_TYPES).default('MTT'),
  structureId: z.guid('Choose a blind structure.'),
  /** Null for a sit-and-go, which starts when it is full. */
  startsAt: z.date('Enter the date and time of the start.').nullable().default(null),
  buyInCents: cents(MAX_PRICE_CENTS).default(0),
  feeCents: cents(MAX_PRICE_CENTS).default(0),
  /** Part of the buy-in. */
  bountyCents: cents(MAX_PRICE_CENTS).default(0),
  progressiveBounty: z.boolean().default(false),
  rebuySeconds: z
    .int()
    .min(0, 'The rebuy period cannot be negative.')
    .max(86_400, 'The rebuy period lasts at most a day.')
    .default(0),
  maxRebuys: whole(0, 100).default(0),
  rebuyCents: cents(MAX_PRICE_CENTS).default(0),
  rebuyChips: whole(0, MAX_CHIPS_IN_PLAY).default(0),
  rebuyThreshold: whole(0, MAX_CHIPS_IN_PLAY).default(0),
  addOnCents: cents(MAX_PRICE_CENTS).default(0),
  addOnChips: whole(0, MAX_CHIPS_IN_PLAY).default(0),
  addOnSeconds: whole(0, 3600).default(0),
  guaranteeCents: cents(MAX_CENTS).default(0),
  prizes: prizes.default({ kind: 'standard' }),
  allowChops: z.boolean().default(true),
  targetId: z.guid('Choose the event that this satellite feeds.').nullable().default(null),
  guaranteedSeats: whole(0, MAX_ENTRIES).default(0),
  startingStack: whole(1, MAX_CHIPS_IN_PLAY).default(DEFAULTS.startingStack),
  seatsPerTable: whole(2, 10).default(DEFAULTS.seatsPerTable),
  minPlayers: whole(2, MAX_ENTRIES).default(2),
  /** Re-entries count towards it. A sit-and-go with none is one table. */
  maxPlayers: whole(2, MAX_ENTRIES).nullable().default(null),
  lateRegSeconds: z
    .int()
    .min(0, 'Late registration cannot be negative.')
    .max(86_400, 'Late registration lasts at most a day.')
    .default(0),
  maxReEntries: whole(0, 100).default(0),
  actionSeconds: whole(1, 600).default(DEFAULTS.actionSeconds),
  timeBankSeconds: whole(0, 3600).default(DEFAULTS.timeBankSeconds),
  disconnectSeconds: whole(0, 3600).default(DEFAULTS.disconnectSeconds),
  hourlyBreaks: z.boolean().default(false),
  removeNoShows: z.boolean().default(false),
  checkableShuffle: z.boolean().default(false),
  /** From `hashEventPassword`, so that a copy or a template can carry it. */
  passwordHash: z.string().min(1).nullable().default(null),
  ticketsOnly: z.boolean().default(false),
  /** Members may enter with an API token, and have a program play that entry. */
  tokenPlay: z.boolean().default(false),
  /** Null lets every member in. */
  guestIds: z.array(z.guid()).min(1, 'Name at least one member.').nullable().default(null),
});

export type TournamentInput = z.input<typeof tournamentSchema>;
export type TournamentSettings = z.output<typeof tournamentSchema>;
/** The settings that govern play and are stored just as they were given. */
export type PlayTerms = Pick<
  TournamentSettings,
  | 'allowChops'
  | 'lateRegSeconds'
  | 'actionSeconds'
  | 'timeBankSeconds'
  | 'disconnectSeconds'
  | 'hourlyBreaks'
  | 'removeNoShows'
>;
export type SettingsProblems = Problems<keyof TournamentSettings>;
export type SettingsRule = [
  broken: boolean,
  field: keyof TournamentSettings,
  problem: string | null,
];

/** What makes no sense whatever else is in the room. */
export function settingsProblems(settings: TournamentSettings): SettingsProblems {
  const { type, minPlayers, lateRegSeconds, prizes } = settings;
  const [sitAndGo, satellite] = [type === 'SNG', type === 'SATELLITE'];
  const maxPlayers = settings.maxPlayers ?? (sitAndGo ? settings.seatsPerTable : MAX_ENTRIES);
  const largestStack = Math.floor(MAX_CHIPS_IN_PLAY / maxPlayers);
  const noLateRegistration = lateRegSeconds === 0;

  const rules: SettingsRule[] = [
    [minPlayers > maxPlayers, 'minPlayers', `The minimum is above the maximum of ${maxPlayers}.`],
    [
      settings.startingStack > largestStack,
      'startingStack',
      'A full field would have more chips than are safe to count. Use a stack of at most ' +
        `${largestStack.toLocaleString('en')}, or a lower maximum of players.`,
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
    ...stakeRules(settings, {
      chips: largestStack,
      cents: Math.floor((MAX_PRICE_CENTS * MAX_ENTRIES) / maxPlayers),
    }),
    [
      settings.ticketsOnly && settings.buyInCents + settings.feeCents === 0,
      'ticketsOnly',
      'A ticket pays for an event of the same cost, so this one needs a buy-in.',
    ],
  ];

  const problems: SettingsProblems = {};
  for (const [broken, field, problem] of rules) if (broken && problem) problems[field] ??= problem;
  return problems;
}
