import { z } from 'zod';
import { MAX_BOTS_AT_ONCE } from '../../db/entries/add-bots';
import { lineOfText } from '../../db/text';
import { creditsField } from '../http/forms/field-schemas.server';
import { decimalField, orEmpty, wholeField } from '../http/forms/number-fields.server';
import { startField } from '../tournaments/form/read-form.server';

export const DAY_MINUTES = 24 * 60;

function schemaIn(timeZone: string) {
  const memberId = z.guid('Choose a member.');
  return z.discriminatedUnion(
    'intent',
    [
      z.object({ intent: z.literal(['pause', 'resume', 'start-now']) }),
      z.object({ intent: z.literal(['register', 'unregister']), memberId }),
      z.object({ intent: z.literal(['mute', 'unmute', 'disqualify']), memberId }),
      z.object({ intent: z.literal('delay'), minutes: wholeField(1, DAY_MINUTES) }),
      z.object({ intent: z.literal('move'), startsAt: startField(timeZone) }),
      z.object({ intent: z.literal('extend'), minutes: wholeField(1, DAY_MINUTES) }),
      z.object({
        intent: z.literal('set-level'),
        level: wholeField(1, 1000),
        minutes: orEmpty(decimalField(0, DAY_MINUTES)),
      }),
      z.object({ intent: z.literal('raise-guarantee'), guarantee: creditsField }),
      z.object({ intent: z.literal('announce'), text: lineOfText('Write something to say.', 200) }),
      z.object({ intent: z.literal('add-bots'), count: wholeField(1, MAX_BOTS_AT_ONCE) }),
      z.object({ intent: z.literal('cancel'), how: z.enum(['refund', 'pay-out']) }),
    ],
    'The floor cannot do that.',
  );
}

/** Everything that staff can post about one event. */
export type FloorAct = z.output<ReturnType<typeof schemaIn>>;

export function floorActSchema(timeZone: string): z.ZodType<FloorAct> {
  return schemaIn(timeZone);
}
