/** An event's settings under the API's names, which are the same for reading and for writing. */
import { z } from 'zod';
import { lineOfText } from '../../../db/text';
import { hashEventPassword } from '../../../db/tournaments/password';
import {
  tournamentSchema,
  type SettingsProblems,
  type TournamentSettings,
} from '../../../db/tournaments/settings';
import { badFields, type ApiError } from '../../http/api/errors';
import { time } from '../../http/api/values';
import { planFrom, planJson, prizePlanShape } from './prize-plan';

type Setting = keyof TournamentSettings;

/** Those that anybody may read, and that differ from the room's own only in name. */
const PLAIN = {
  name: ['name', 'Up to 80 characters.'],
  type: ['type', 'A sit-and-go (`SNG`) starts when it is full.'],
  structure_id: ['structureId', 'The event copies this structure’s levels.'],
  buy_in_cents: ['buyInCents', 'What each entry pays, apart from the fee.'],
  entry_fee_cents: ['feeCents', 'What each entry pays to the house.'],
  guaranteed_cents: ['guaranteeCents', 'The least that the prize pool will be.'],
  allow_deals: ['allowChops', 'The final table may agree to divide the prizes.'],
  target_id: ['targetId', 'The tournament that a satellite feeds.'],
  guaranteed_seats: ['guaranteedSeats', 'A satellite’s guarantee, in place of credits.'],
  starting_stack: ['startingStack', 'In chips.'],
  seats_per_table: ['seatsPerTable', 'The most players at one table.'],
  min_players: ['minPlayers', 'With fewer entries at the start, the event is cancelled.'],
  max_players: ['maxPlayers', 'In entries, or null for no limit.'],
  late_reg_seconds: ['lateRegSeconds', 'How long registration stays open, on the level clock.'],
  max_re_entries: ['maxReEntries', 'For each player.'],
  action_seconds: ['actionSeconds', 'The clock for each action.'],
  time_bank_seconds: ['timeBankSeconds', 'Each player’s time bank.'],
  disconnect_seconds: ['disconnectSeconds', 'Extra time for a player who has lost the connection.'],
  hourly_breaks: ['hourlyBreaks', 'A break at five to each hour.'],
  remove_no_shows: ['removeNoShows', 'Removes those who never came, when registration closes.'],
  tickets_only: ['ticketsOnly', 'Credits cannot pay for an entry.'],
  checkable_shuffle: [
    'checkableShuffle',
    'Anybody can check the decks, and see every card, afterwards.',
  ],
  token_play: ['tokenPlay', 'Members may enter and play with an API token.'],
  bounty_cents: ['bountyCents', 'The part of the buy-in that starts on each player’s head.'],
  progressive_bounty: [
    'progressiveBounty',
    'Half of a bounty that is won goes on the winner’s head.',
  ],
  rebuy_seconds: ['rebuySeconds', 'How long rebuys are sold, on the level clock.'],
  max_rebuys: ['maxRebuys', 'For each entry.'],
  rebuy_cents: ['rebuyCents', 'The price of a rebuy.'],
  rebuy_chips: ['rebuyChips', 'What a rebuy gives.'],
  rebuy_threshold: ['rebuyThreshold', 'The largest stack that may rebuy.'],
  add_on_cents: ['addOnCents', 'The price of the add-on.'],
  add_on_chips: ['addOnChips', 'What the add-on gives, or 0 for none.'],
  add_on_seconds: ['addOnSeconds', 'The length of the break in which it is sold.'],
} as const satisfies Record<string, [Setting, string]>;

type Plain = {
  -readonly [Name in keyof typeof PLAIN]: TournamentSettings[(typeof PLAIN)[Name][0]];
};

/** The API's name for every setting. */
export const SETTING_NAMES: Partial<Record<Setting, string>> = {
  ...Object.fromEntries(Object.entries(PLAIN).map(([name, [setting]]) => [setting, name])),
  startsAt: 'starts_at',
  prizes: 'prize_plan',
  passwordHash: 'password',
  guestIds: 'guest_ids',
};

/** Without the defaults, since a change that leaves a setting out must leave it alone. */
const plainFields = Object.fromEntries(
  Object.entries(PLAIN).map(([name, [setting, description]]) => {
    const field: z.ZodType = tournamentSchema.shape[setting];
    const bare = field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field;
    return [name, bare.describe(description)];
  }),
) as { [Name in keyof Plain]: z.ZodType<Plain[Name], Plain[Name]> };

const guestIds = tournamentSchema.shape.guestIds
  .unwrap()
  .describe('The members who may enter, or null for all.');

export const publicSettingsShape = z.object({
  ...plainFields,
  starts_at: time.nullable().describe('Null for a sit-and-go.'),
  prize_plan: prizePlanShape,
  has_password: z.boolean(),
});

export const settingsShape = publicSettingsShape
  .extend({ guest_ids: z.array(z.guid()).nullable() })
  .meta({ id: 'Settings' });

export const settingsChanges = z
  .strictObject({
    ...plainFields,
    starts_at: z.iso
      .datetime({ offset: true, error: 'Use a time such as 2027-01-08T19:00:00Z.' })
      .nullable(),
    prize_plan: prizePlanShape,
    password: lineOfText('Give a password, or null for none.', 80).nullable(),
    guest_ids: guestIds,
  })
  .partial();

export function settingsJson(settings: TournamentSettings): z.input<typeof settingsShape> {
  const plain = Object.entries(PLAIN).map(([name, [setting]]) => [name, settings[setting]]);
  return {
    ...(Object.fromEntries(plain) as Plain),
    starts_at: settings.startsAt?.toISOString() ?? null,
    prize_plan: planJson(settings.prizes),
    has_password: settings.passwordHash !== null,
    guest_ids: settings.guestIds,
  };
}

/** Holds only the settings that were sent. */
export async function settingsFrom(
  sent: z.output<typeof settingsChanges>,
): Promise<Partial<TournamentSettings>> {
  const { starts_at: start, prize_plan: plan, password, guest_ids: guests } = sent;
  const all = {
    ...Object.fromEntries(
      Object.entries(PLAIN).map(([name, [setting]]) => [setting, sent[name as keyof Plain]]),
    ),
    startsAt: start && new Date(start),
    prizes: plan && planFrom(plan),
    passwordHash: password && (await hashEventPassword(password)),
    guestIds: guests,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

export function settingsError(problems: SettingsProblems): ApiError {
  const named = Object.entries(problems).map(([setting, problem]): [string, string] => [
    SETTING_NAMES[setting as Setting] ?? setting,
    problem,
  ]);
  return badFields(Object.fromEntries(named));
}
