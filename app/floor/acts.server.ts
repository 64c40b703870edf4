import { z } from 'zod';
import { MAX_BOTS_AT_ONCE } from '../../club/entries/add-bots';
import { DAY_MINUTES, type FloorAct } from '../../club/floor/acts';
import { MAX_FLIGHTS } from '../../engine/event/flights';
import { lineOfText } from '../../engine/text';
import { MAX_LEVEL } from '../../engine/tournament/floor/commands';
import { creditsField } from '../http/forms/field-schemas.server';
import { minutesField, orEmpty, wholeField } from '../http/forms/number-fields.server';
import { botChoiceFields } from '../practice/fields';
import { startField } from '../tournaments/form/post.server';

export function floorActSchema(timeZone: string): z.ZodType<FloorAct> {
  const memberId = z.guid('Choose a member.');
  const flight = wholeField(1, MAX_FLIGHTS).optional();
  return z.discriminatedUnion(
    'intent',
    [
      z.object({ intent: z.literal(['pause', 'resume', 'start-now']) }),
      z.object({ intent: z.literal('register'), memberId, flight }),
      z.object({ intent: z.literal('unregister'), memberId }),
      z.object({
        intent: z.literal('set-next-start'),
        startsAt: startField(timeZone)
          .optional()
          .transform((at) => at ?? null),
      }),
      z.object({ intent: z.literal(['mute', 'unmute', 'disqualify']), memberId }),
      z.object({ intent: z.literal('delay'), minutes: wholeField(1, DAY_MINUTES) }),
      z.object({ intent: z.literal('move'), startsAt: startField(timeZone) }),
      z.object({ intent: z.literal('extend'), minutes: wholeField(1, DAY_MINUTES) }),
      z.object({
        intent: z.literal('set-level'),
        level: wholeField(1, MAX_LEVEL),
        minutes: orEmpty(minutesField(DAY_MINUTES)),
      }),
      z.object({ intent: z.literal('set-break'), minutes: minutesField(DAY_MINUTES) }),
      z.object({ intent: z.literal('raise-guarantee'), guarantee: creditsField }),
      z.object({ intent: z.literal('announce'), text: lineOfText('Write something to say.', 200) }),
      z.object({
        intent: z.literal('add-bots'),
        count: wholeField(1, MAX_BOTS_AT_ONCE),
        flight,
        ...botChoiceFields,
      }),
      z.object({
        intent: z.literal('cancel'),
        how: z.enum(['refund', 'pay-out']),
        shown: z.string().optional(),
        shownSatellites: z.string().optional(),
        satellites: z.string().optional(),
      }),
    ],
    'The floor cannot do that.',
  );
}
