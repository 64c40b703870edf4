import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { Database } from '../../db/pool';
import { changeClub, REFILL_PERIODS, SIGN_UP_MODES } from '../../db/settings/club';
import { lineOfText } from '../../db/text';
import { formatCredits } from '../../engine/credits';
import { checkboxField, creditsField } from '../http/forms/field-schemas.server';
import { readAddress } from './address';

const addressField = z
  .string()
  .max(200, 'That is too long for an address.')
  .transform((text, context) => {
    const read = readAddress(text);
    if ('origin' in read) return read.origin;
    context.addIssue(read.problem);
    return z.NEVER;
  });

export const setupSchema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.literal('identity'),
    name: lineOfText('Give the club a name.', 40),
    timeZone: z
      .string()
      .refine((zone) => IANAZone.isValidZone(zone), 'Choose a time zone from the list.'),
  }),
  z.object({ intent: z.literal('address'), publicUrl: addressField }),
  z.object({
    intent: z.literal('door'),
    signUp: z.enum(SIGN_UP_MODES),
    membersOnly: checkboxField,
  }),
]);

type Setup = z.output<typeof setupSchema>;

const SIGN_UP_WORDS = { open: 'open to all', approval: 'by approval', invite: 'by invite link' };

export function saveSetup(db: Database, adminId: string, setup: Setup): Promise<void> {
  const { intent: step, ...changes } = setup;
  return changeClub(db, changes, { adminId, step, text: told(setup) });
}

function told(setup: Setup): string {
  switch (setup.intent) {
    case 'identity':
      return `named the club ${setup.name}, in the time zone ${setup.timeZone}`;
    case 'address':
      return `set the club’s address to ${setup.publicUrl}`;
    case 'door':
      return `made sign-up ${SIGN_UP_WORDS[setup.signUp]}, and the room ${setup.membersOnly ? 'members-only' : 'public'}`;
  }
}

export const allowanceSchema = z
  .object({
    intent: z.literal('allowance'),
    starting: creditsField,
    refillPeriod: z.enum(REFILL_PERIODS),
    refillTo: creditsField.default(0),
  })
  .refine(({ refillPeriod, refillTo }) => refillPeriod === 'never' || refillTo > 0, {
    path: ['refillTo'],
    error: 'Enter an amount above zero.',
  });

export function saveAllowance(
  db: Database,
  adminId: string,
  { starting, refillPeriod, refillTo }: z.output<typeof allowanceSchema>,
): Promise<void> {
  const refill =
    refillPeriod === 'never'
      ? 'no refill'
      : `a refill to ${formatCredits(refillTo)} once a ${refillPeriod}`;
  const text = `set the starting credits to ${formatCredits(starting)}, with ${refill}`;
  return changeClub(
    db,
    { startingCents: starting, refillPeriod, refillToCents: refillTo },
    { adminId, text },
  );
}
