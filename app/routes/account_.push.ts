import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { addDevice, pushKeysOf, removeDevice } from '../../club/messages/devices';
import { countDevices } from '../../db/messages/devices';
import { requireMember, type RouteArgs } from '../http/access/guards.server';
import { sessionToken } from '../http/access/session-cookie.server';
import { parseForm } from '../http/forms/parse-form.server';
import type { PushStatus } from '../messages/push/browser';

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('on'), endpoint: z.string(), p256dh: z.string(), auth: z.string() }),
  z.object({ intent: z.literal('off') }),
]);

async function requireSession(args: RouteArgs): Promise<{ userId: string; sessionToken: string }> {
  const { id: userId } = await requireMember(args);
  return { userId, sessionToken: sessionToken(args.request.headers.get('Cookie')) ?? '' };
}

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { userId, sessionToken } = await requireSession(args);
  const { publicKey } = await pushKeysOf(args.context);
  const { here } = await countDevices(args.context.db.sql, userId, sessionToken);
  return Response.json({ publicKey, here } satisfies PushStatus);
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const session = await requireSession(args);
  const { context } = args;
  const refuse = (message: string) => Response.json({ message }, { status: 400 });
  const form = await parseForm(args.request, schema);
  if (!form.ok) return refuse('That is not a push subscription.');
  if (form.value.intent === 'off') {
    await removeDevice(context, session.sessionToken);
    return Response.json({});
  }
  const { endpoint, p256dh, auth } = form.value;
  const target = { endpoint, keys: { p256dh, auth }, origin: await context.origin() };
  const added = await addDevice(context, session, target);
  return added.ok ? Response.json({}) : refuse(Object.values(added.problems).join(' '));
}
