/**
 * An event's settings, declared once. The rules, the form, the API, the columns, templates and the
 * log of changes all follow this list. `checks.ts` has the rules between settings.
 */
import { z } from 'zod';
import { MAX_CENTS } from '../credits';
import type { Problems } from '../outcome';
import { lineOfText, linesOfText } from '../text';
import { MAX_DAYS_LATER, MAX_FLIGHTS } from './flights';
import { FORMATS, GAMES, TOURNAMENT_TYPES } from './kinds';
import { GAME_CHOICES, LONGEST_ROTATION } from './rotation';
import {
  credits,
  factor,
  flag,
  limit,
  list,
  MAX_CHIPS_IN_PLAY,
  MAX_ENTRIES,
  minutes,
  own,
  text,
  whole,
  type Unit,
} from './values';

export interface Declaration {
  unit: Unit;
  /** Its bounds and its default. */
  schema: z.ZodType;
  /** What the log and the feed call a change to it: "changed the price". */
  subject: string;
  /** For the API's readers. */
  about: string;
  /** Its name in the API, unless that is its own in snake case. */
  api?: string;
  /** It cannot change once somebody has registered. */
  fixed?: true;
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

const laterStart = z.object({
  day: whole(0, MAX_DAYS_LATER).schema.unwrap(),
  time: z.iso.time({ precision: -1, error: 'Enter a time such as 20:00.' }),
});

const chips = whole(0, MAX_CHIPS_IN_PLAY);
const REBUYS = { subject: 'rebuys', fixed: true } as const;

export const SETTINGS = {
  name: {
    ...text(lineOfText('Give the event a name.', 80)),
    subject: 'name',
    about: 'Up to 80 characters.',
  },
  description: {
    ...text(linesOfText(1000).default('')),
    subject: 'description',
    about: 'Plain text for the event’s page, in up to 1,000 characters.',
  },
  featured: { ...flag(), subject: 'place in the lobby', about: 'It stands out in the lobby.' },
  expectedEntries: {
    ...limit(2, MAX_ENTRIES),
    subject: 'expected field',
    about: 'The field for which its page estimates the prizes, or null for the room’s own guess.',
  },
  type: {
    ...text(z.enum(TOURNAMENT_TYPES).default('MTT')),
    subject: 'prizes',
    about: 'A sit-and-go (`SNG`) starts when it is full.',
  },
  game: {
    ...text(z.enum(GAME_CHOICES).default('holdem')),
    subject: 'game',
    fixed: true,
    about: '`holdem` is no-limit and the Omaha games are pot-limit. `mixed` follows `rotation`.',
  },
  rotation: {
    ...list(z.enum(GAMES), LONGEST_ROTATION),
    subject: 'game',
    fixed: true,
    about: 'A mixed event’s games, one a level, which then repeat. Empty in any other.',
  },
  format: {
    ...text(z.enum(FORMATS).default('standard')),
    subject: 'format',
    fixed: true,
    about:
      'In `standard`, tables are balanced and broken until one is left. In a `shootout` each table ' +
      'plays to a winner, and with two seats that is a bracket. `flights` feed one final day. ' +
      '`in_person` deals no cards: a director records what happens at real tables.',
  },
  recordedOnly: {
    ...flag(),
    subject: 'price',
    fixed: true,
    about: 'An in-person event whose prices and prizes are only figures. No credits move.',
  },
  roundBreakSeconds: {
    ...minutes(24 * 60, 5),
    subject: 'format',
    about: 'The break between a shootout’s rounds.',
  },
  seedSeasonId: {
    ...text(z.guid('Choose a season.').nullable().default(null)),
    subject: 'format',
    fixed: true,
    about: 'The season whose standings seed a bracket, or null for a random draw.',
  },
  flightLevels: {
    ...whole(0, 200),
    subject: 'format',
    fixed: true,
    about: 'Each flight stops after this level.',
  },
  laterStarts: {
    ...own(z.array(laterStart).max(MAX_FLIGHTS).default([])),
    subject: 'start',
    about:
      'The start of each flight after the first, and then of the final day: so many days after ' +
      'the first flight’s date, at a time on the club’s clocks.',
  },
  structureId: {
    ...text(z.guid('Choose a blind structure.')),
    subject: 'blinds',
    about: 'The event copies this structure’s levels.',
  },
  startsAt: {
    ...own(z.date('Enter the date and time of the start.').nullable().default(null)),
    subject: 'start',
    about: 'Null for a sit-and-go.',
  },
  buyInCents: {
    ...credits(),
    subject: 'price',
    fixed: true,
    about: 'What each entry pays, apart from the fee.',
  },
  feeCents: {
    ...credits(),
    subject: 'price',
    api: 'entry_fee_cents',
    fixed: true,
    about: 'What each entry pays to the house.',
  },
  bountyCents: {
    ...credits(),
    subject: 'bounty',
    fixed: true,
    about: 'The part of the buy-in that starts on each player’s head.',
  },
  progressiveBounty: {
    ...flag(),
    subject: 'bounty',
    fixed: true,
    about: 'Half of a bounty that is won goes on the winner’s head.',
  },
  mysteryBounty: {
    ...flag(),
    subject: 'bounty',
    fixed: true,
    about: 'The bounties are pooled, and later knockouts each open an envelope.',
  },
  envelopePlayers: {
    ...limit(2, MAX_ENTRIES),
    subject: 'bounty',
    fixed: true,
    about: 'The envelopes come out with this many players left, or with null in the money.',
  },
  rebuySeconds: {
    ...minutes(24 * 60),
    ...REBUYS,
    about: 'How long rebuys are sold, on the level clock.',
  },
  maxRebuys: { ...whole(0, 100), ...REBUYS, about: 'For each entry.' },
  rebuyCents: { ...credits(), ...REBUYS, about: 'The price of a rebuy.' },
  rebuyChips: { ...chips, ...REBUYS, about: 'What a rebuy gives.' },
  rebuyThreshold: { ...chips, ...REBUYS, about: 'The largest stack that may rebuy.' },
  addOnCents: { ...credits(), ...REBUYS, about: 'The price of the add-on.' },
  addOnChips: { ...chips, ...REBUYS, about: 'What the add-on gives, or 0 for none.' },
  addOnSeconds: {
    ...minutes(60),
    ...REBUYS,
    about: 'The length of the break in which it is sold.',
  },
  guaranteeCents: {
    ...credits(MAX_CENTS),
    subject: 'guarantee',
    api: 'guaranteed_cents',
    about: 'The least that the prize pool will be.',
  },
  guaranteedSeats: {
    ...whole(0, MAX_ENTRIES),
    subject: 'guarantee',
    about: 'A satellite’s guarantee, in place of credits.',
  },
  prizes: {
    ...own(prizes.default({ kind: 'standard' })),
    subject: 'prizes',
    api: 'prize_plan',
    about: 'How the pool is divided. A satellite’s prizes are seats.',
  },
  targetId: {
    ...text(z.guid('Choose the event that this satellite feeds.').nullable().default(null)),
    subject: 'prizes',
    about: 'The tournament that a satellite feeds.',
  },
  targetFlight: {
    ...limit(1, MAX_FLIGHTS),
    subject: 'prizes',
    about: 'The flight of that tournament, or null for the first that can still be entered.',
  },
  allowChops: {
    ...flag(true),
    subject: 'rule on deals',
    api: 'allow_deals',
    about: 'The final table may agree to divide the prizes.',
  },
  pointsMultiplier: {
    ...factor(0.1, 10),
    subject: 'season points',
    about: 'Multiplies the points that the event gives in every season.',
  },
  seatsPerTable: { ...whole(2, 10, 9), subject: 'field', about: 'The most players at one table.' },
  minPlayers: {
    ...whole(2, MAX_ENTRIES),
    subject: 'field',
    about: 'With fewer entries at the start, the event is cancelled.',
  },
  maxPlayers: {
    ...limit(2, MAX_ENTRIES),
    subject: 'field',
    about: 'In entries, or null for no limit. A sit-and-go with none is one table.',
  },
  startingStack: {
    ...whole(1, MAX_CHIPS_IN_PLAY, 10_000),
    subject: 'starting stack',
    about: 'In chips.',
  },
  lateRegSeconds: {
    ...minutes(24 * 60),
    subject: 'late registration',
    about: 'How long registration stays open, on the level clock.',
  },
  maxReEntries: { ...whole(0, 100), subject: 'late registration', about: 'For each player.' },
  removeNoShows: {
    ...flag(),
    subject: 'late registration',
    about: 'Removes those who never came, when registration closes.',
  },
  actionSeconds: { ...whole(1, 600, 20), subject: 'clocks', about: 'The clock for each action.' },
  timeBankSeconds: {
    ...whole(0, 3600, 30),
    subject: 'clocks',
    about: 'Each player’s time bank, refilled at each level.',
  },
  disconnectSeconds: {
    ...whole(0, 3600, 120),
    subject: 'clocks',
    about: 'Extra time while disconnected, for the whole event.',
  },
  hourlyBreaks: { ...flag(), subject: 'clocks', about: 'A break at five to each hour.' },
  talkWhenOut: {
    ...flag(),
    subject: 'rule on chat',
    about: 'Players who are out are heard at the tables that they watch.',
  },
  checkableShuffle: {
    ...flag(),
    subject: 'shuffle',
    fixed: true,
    about: 'Anybody can check the decks, and see every card, afterwards.',
  },
  streamable: {
    ...flag(),
    subject: 'broadcast',
    fixed: true,
    about:
      'Anybody who can see the event can watch one table with its cards up, five minutes late.',
  },
  passwordHash: {
    ...own(z.string().min(1).nullable().default(null)),
    subject: 'admission',
    api: 'password',
    about: 'What players must type to enter, or null for no password.',
  },
  ticketsOnly: { ...flag(), subject: 'admission', about: 'Credits cannot pay for an entry.' },
  guestIds: {
    ...own(z.array(z.guid()).min(1, 'Name at least one member.').nullable().default(null)),
    subject: 'admission',
    about: 'The members who may enter, or null for all.',
  },
  tokenPlay: {
    ...flag(),
    subject: 'rule on play by token',
    about: 'Members may enter and play with an API token.',
  },
} satisfies Record<string, Declaration>;

export type Setting = keyof typeof SETTINGS;
export const DECLARATIONS = Object.entries(SETTINGS) as [Setting, Declaration][];

/** Those that forms and the API read by their unit alone. Each of the others has code of its own. */
export const PLAIN_SETTINGS = DECLARATIONS.filter(([, { unit }]) => unit !== 'own');

export const eventSchema = z.object(
  Object.fromEntries(DECLARATIONS.map(([setting, { schema }]) => [setting, schema])) as {
    [Name in Setting]: (typeof SETTINGS)[Name]['schema'];
  },
);

/** A setting that is left out takes its default. */
export type EventInput = z.input<typeof eventSchema>;
export type EventSettings = z.output<typeof eventSchema>;
export type SettingsProblems = Problems<Setting>;

export const DEFAULTS = eventSchema.omit({ name: true, structureId: true }).parse({});
