import { z } from 'zod';
import { MAX_BOTS_AT_ONCE } from '../../club/entries/add-bots';
import { DAY_MINUTES, type ActRefusal, type FloorAct } from '../../club/floor/acts';
import { actOnFloor } from '../../club/floor/perform';
import type { Refused } from '../../engine/outcome';
import { lineOfText } from '../../engine/text';
import { MAX_LEVEL } from '../../engine/tournament/floor/commands';
import { hyphenated } from '../http/api/names';
import { operation, type Caller } from '../http/api/operation';
import { amountCents, flightNumber, id } from '../http/api/values';
import type { RequestContext } from '../http/context';
import { botChoiceFields } from '../practice/fields';
import { tournamentJson, tournamentShape } from '../tournaments/api/shapes';
import { FLOOR_SENTENCES } from './refusals';

const floorAction = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['start_now', 'pause', 'resume']) }),
  z.strictObject({ action: z.enum(['mute', 'unmute', 'disqualify']), member_id: id }),
  z.strictObject({
    action: z.literal('announce'),
    text: lineOfText('Give something to say.', 200),
  }),
  z.strictObject({
    action: z.literal('extend_registration'),
    minutes: z.int().min(1).max(DAY_MINUTES),
  }),
  z.strictObject({
    action: z.literal('set_break'),
    minutes: z.number().min(0).max(DAY_MINUTES).describe('Left in the break. 0 ends it.'),
  }),
  z.strictObject({
    action: z.literal('set_next_start'),
    starts_at: z.iso
      .datetime({ offset: true })
      .nullable()
      .describe('Of the next round, flight or final day. Null is as soon as it can.'),
  }),
  z.strictObject({ action: z.literal('raise_guarantee'), guaranteed_cents: amountCents }),
  z.strictObject({
    action: z.literal('set_level'),
    level: z.int().min(1).max(MAX_LEVEL),
    minutes: z
      .number()
      .min(0)
      .max(DAY_MINUTES)
      .optional()
      .describe('Left in it. All, if left out.'),
  }),
]);

function actOf(sent: z.output<typeof floorAction>): FloorAct {
  switch (sent.action) {
    case 'start_now':
    case 'pause':
    case 'resume':
      return { intent: hyphenated(sent.action) };
    case 'mute':
    case 'unmute':
    case 'disqualify':
      return { intent: sent.action, memberId: sent.member_id };
    case 'announce':
      return { intent: 'announce', text: sent.text };
    case 'extend_registration':
      return { intent: 'extend', minutes: sent.minutes };
    case 'set_break':
      return { intent: 'set-break', minutes: sent.minutes };
    case 'set_next_start':
      return {
        intent: 'set-next-start',
        startsAt: sent.starts_at === null ? null : new Date(sent.starts_at),
      };
    case 'raise_guarantee':
      return { intent: 'raise-guarantee', guarantee: sent.guaranteed_cents };
    case 'set_level':
      return { intent: 'set-level', level: sent.level, minutes: sent.minutes ?? null };
  }
}

async function perform(
  { context, caller, params }: { context: RequestContext; caller: Caller; params: { id: string } },
  act: FloorAct,
): Promise<z.input<typeof tournamentShape> | Refused<ActRefusal>> {
  const done = await actOnFloor(context, caller.member.id, params.id, act);
  return done.ok ? tournamentJson(context.db.sql, params.id) : done;
}

const onTheFloor = {
  access: 'events',
  answer: tournamentShape,
  refusals: FLOOR_SENTENCES,
} as const;

export const floorOperations = [
  operation({
    ...onTheFloor,
    id: 'actOnTournament',
    method: 'POST',
    path: '/tournaments/{id}/actions',
    summary: 'Start, pause, announce and the floor’s other acts',
    body: floorAction,
    run: (call) => perform(call, actOf(call.body)),
  }),

  operation({
    ...onTheFloor,
    id: 'cancelTournament',
    method: 'POST',
    path: '/tournaments/{id}/cancellation',
    summary: 'Cancel a tournament',
    description:
      'This records what each player is owed, and the room pays it a moment later. It can happen ' +
      'only once, so it takes no key: a repeat is refused with `event_over`.',
    body: z.strictObject({
      how: z.enum(['refund', 'pay_out']).describe('`pay_out` divides the pool by chips.'),
      satellites: z
        .union([z.enum(['cancel', 'next']), id])
        .optional()
        .describe(
          'What becomes of the satellites that feed it: `cancel` refunds those that have not started, ' +
            '`next` sends them to its template’s next event, and an id to that event, at the same price. ' +
            'If left out, `next` where there is one, and otherwise `cancel`.',
        ),
    }),
    run: (call) =>
      perform(call, { ...call.body, intent: 'cancel', how: hyphenated(call.body.how) }),
  }),

  operation({
    ...onTheFloor,
    id: 'registerMember',
    method: 'POST',
    path: '/tournaments/{id}/registrations/{member_id}',
    summary: 'Enter a member, who then plays for themselves',
    description: 'They pay as usual, and need no password or place on the guest list.',
    movesCredits: true,
    body: z.strictObject({ flight: flightNumber.optional() }),
    status: 201,
    run: (call) =>
      perform(call, { ...call.body, intent: 'register', memberId: call.params.member_id }),
  }),

  operation({
    ...onTheFloor,
    id: 'unregisterMember',
    method: 'DELETE',
    path: '/tournaments/{id}/registrations/{member_id}',
    summary: 'Withdraw a member or a bot before the start',
    movesCredits: true,
    run: (call) => perform(call, { intent: 'unregister', memberId: call.params.member_id }),
  }),

  operation({
    ...onTheFloor,
    id: 'addBots',
    method: 'POST',
    path: '/tournaments/{id}/bots',
    summary: 'Enter house bots, which the house pays for',
    movesCredits: true,
    body: z.strictObject({
      count: z.int().min(1).max(MAX_BOTS_AT_ONCE),
      ...botChoiceFields,
      flight: flightNumber.optional(),
    }),
    status: 201,
    run: (call) => perform(call, { ...call.body, intent: 'add-bots' }),
  }),
];
