import { z } from 'zod';
import { editClub } from '../../../club/settings/change';
import type { Sql } from '../../../db/pool';
import {
  readClub,
  REFILL_PERIODS,
  SIGN_UP_MODES,
  type ClubChanges,
} from '../../../db/settings/club';
import { MAX_CENTS } from '../../../engine/credits';
import { fieldsError, fieldsFrom } from '../../http/api/fields';
import { operation } from '../../http/api/operation';
import { answeringClash, CLASH_REFUSALS } from '../../tournaments/api/clashes';
import { askAboutTimeZone } from '../../tournaments/clashes.server';
import {
  addressField,
  clubNameField,
  colourField,
  houseNotesField,
  timeZoneField,
  welcomeField,
} from '../fields.server';

const KEYS = {
  name: 'name',
  colour: 'colour',
  welcome: 'welcome',
  houseNotes: 'house_notes',
  timeZone: 'time_zone',
  publicUrl: 'public_url',
  signUp: 'sign_up',
  membersOnly: 'members_only',
  startingCents: 'starting_credits_cents',
  refillPeriod: 'refill_period',
  refillToCents: 'refill_to_cents',
  directorCapCents: 'director_cap_cents',
  seatFigures: 'seat_figures',
} as const satisfies Record<keyof ClubChanges, string>;

const amount = z.int().min(0).max(MAX_CENTS);
const ADDRESS = 'Where players reach the room. The server’s `SHUFFLEUP_URL`, if set, overrules it.';

const clubShape = z.object({
  name: z.string(),
  colour: colourField.describe(
    'Such as `#b3244a`. Pages use shades of it that keep text readable.',
  ),
  welcome: welcomeField.describe('Plain text at the top of the lobby, or empty.'),
  house_notes: houseNotesField.describe('Plain text beside the schedule, or empty.'),
  time_zone: z.string().describe('Such as `Europe/London`.'),
  public_url: z.string().nullable().describe(ADDRESS),
  sign_up: z.enum(SIGN_UP_MODES).describe('Who may join without an invite link.'),
  members_only: z.boolean().describe('Visitors see nothing.'),
  starting_credits_cents: amount.describe('What each new member is given.'),
  refill_period: z.enum(REFILL_PERIODS).describe('How often a member may take the allowance.'),
  refill_to_cents: amount.describe('The balance to which the allowance brings a member.'),
  director_cap_cents: amount
    .nullable()
    .describe('The most house money that each director may commit in seven days. Null for no cap.'),
  seat_figures: z.boolean().describe('Anybody may see a few figures of each player’s play.'),
});

async function clubJson(sql: Sql): Promise<z.input<typeof clubShape>> {
  const club = await readClub(sql);
  const named = Object.entries(KEYS).map(([field, key]) => [key, club[field as keyof ClubChanges]]);
  return Object.fromEntries(named) as z.input<typeof clubShape>;
}

export const clubOperations = [
  operation({
    id: 'getClub',
    method: 'GET',
    path: '/club',
    summary: 'The club’s settings',
    access: 'club',
    answer: clubShape,
    run: ({ context }) => clubJson(context.db.sql),
  }),

  operation({
    id: 'updateClub',
    method: 'PATCH',
    path: '/club',
    summary: 'Change the club’s settings',
    description: 'Only what is sent changes. If any of it is refused, nothing does.',
    access: 'club',
    body: z
      .strictObject({
        ...clubShape.shape,
        name: clubNameField,
        time_zone: timeZoneField('Use a time zone such as Europe/London.'),
        public_url: addressField.describe(ADDRESS),
        scheduled_events: z
          .enum(['move', 'keep'])
          .describe(
            'With a new time zone: `move` keeps their time of day, and `keep` their moment.',
          ),
      })
      .partial(),
    answer: clubShape,
    refusals: CLASH_REFUSALS,
    async run({ context, caller, body }) {
      const changed = await answeringClash(body.scheduled_events, askAboutTimeZone, (answer) =>
        editClub(context, caller.member.id, fieldsFrom(KEYS, body), answer),
      );
      if (changed.ok) return clubJson(context.db.sql);
      if (changed.refusal === 'invalid') throw fieldsError(KEYS, changed.problems);
      return changed;
    },
  }),
];
