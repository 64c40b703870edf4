import { z } from 'zod';
import { REACTIONS } from '../../engine/chat/reactions';
import { DEAL_METHODS } from '../../engine/prizes/deal';
import { lineOfText } from '../../engine/text';
import { CHAT_MAX_LENGTH, type ClientMessage, type Topic } from '../protocol';

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const TOPIC = new RegExp(
  `^(?:lobby|me|(?:event|seat|chat):${ID}|table:${ID}:(?:0|[1-9]\\d{0,8}))$`,
);

const topic = z.custom<Topic>(
  (value) => typeof value === 'string' && TOPIC.test(value),
  'expected lobby, me, event:ID, seat:ID, chat:ID or table:ID:NUMBER',
);
const count = z.int().nonnegative();
const said = lineOfText('expected something to say', CHAT_MAX_LENGTH);

const action = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['fold', 'check', 'call']) }),
  z.object({ type: z.literal('raise'), to: z.number() }),
]);

const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), hand: count, turn: count, action }),
  z.object({ type: z.enum(['show', 'decline-rebuy']), hand: count }),
  z.object({ type: z.enum(['sit-out', 'sit-in']) }),
  z.object({ type: z.literal('chop-ask'), round: count, wanted: z.boolean() }),
  z.object({
    type: z.literal('chop-propose'),
    round: count,
    offer: count,
    method: z.enum(DEAL_METHODS),
    playForCents: count,
  }),
  z.object({ type: z.literal('chop-accept'), round: count, offer: count }),
  z.object({ type: z.literal('chop-refuse'), round: count }),
  z.object({ type: z.literal('chat'), table: count, text: said }),
  z.object({ type: z.literal('react'), table: count, reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal('event-chat'), text: said }),
]);

const message: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['watch', 'unwatch']), topic }),
  z.object({
    type: z.literal('command'),
    id: count,
    tournamentId: z.string().regex(new RegExp(`^${ID}$`), 'expected a tournament’s id'),
    command,
  }),
  z.object({ type: z.literal('ping') }),
]);

export type Parsed = { message: ClientMessage } | { problem: string; id: number | undefined };

export function parseMessage(text: string): Parsed {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { problem: 'The message is not JSON.', id: undefined };
  }
  const result = message.safeParse(json);
  if (result.success) return { message: result.data };
  const [issue] = result.error.issues;
  return {
    problem: `${issue?.path.join('.') || 'message'}: ${issue?.message ?? 'not understood'}`,
    id: z.object({ id: count }).safeParse(json).data?.id,
  };
}
