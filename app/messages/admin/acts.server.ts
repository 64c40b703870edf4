import { z } from 'zod';
import {
  addDestination,
  choosePosts,
  MAX_DESTINATIONS,
  removeDestination,
  resumeSending,
  testDestination,
} from '../../../club/messages/destinations';
import { queueTest } from '../../../club/messages/test-message';
import { POSTED_KINDS, SERVICES } from '../../../engine/messages/kinds';
import { lineOfText } from '../../../engine/text';
import type { RequestContext } from '../../http/context';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { sendTest } from '../test-limit.server';
import { TEST_PROBLEMS } from '../words';
import { MAX_NAME_LENGTH, type Added } from './NewDestination';

const id = z.guid(TEST_PROBLEMS['no-such-destination']);
const kinds = z
  .array(z.enum(POSTED_KINDS, 'The room posts no such thing.'))
  .default([])
  .transform((ticked) => POSTED_KINDS.filter((kind) => ticked.includes(kind)));

const schema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.literal('add'),
    service: z.enum(SERVICES, 'Choose a service.'),
    name: lineOfText('Give it a name.', MAX_NAME_LENGTH),
    address: z.string('Paste its address.'),
    chatId: z.string().optional(),
    kinds,
  }),
  z.object({ intent: z.literal('choose'), id, kinds }),
  z.object({ intent: z.enum(['remove', 'test']), id }),
  z.object({ intent: z.enum(['resume', 'test-email']) }),
]);

export async function submitMessagesAct(
  context: RequestContext,
  adminId: string,
  request: Request,
): Promise<RefusedForm | Added | null> {
  const form = await parseForm(request, schema);
  if (!form.ok) return form.refusal;
  const { value } = form;
  const refusedIf = (problem: string | null) => (problem ? form.refuse(problem) : null);
  switch (value.intent) {
    case 'add': {
      const added = await addDestination(context, adminId, value);
      if (added.ok) return { addedId: added.id, secret: added.secret };
      return form.refuse(
        added.refusal === 'invalid'
          ? added.problems
          : `The club has ${MAX_DESTINATIONS} destinations, which is the most. Remove one first.`,
      );
    }
    case 'choose': {
      const chosen = await choosePosts(context, { adminId, id: value.id }, value.kinds);
      return refusedIf(chosen.ok ? null : TEST_PROBLEMS[chosen.refusal]);
    }
    case 'remove':
      await removeDestination(context, { adminId, id: value.id });
      return null;
    case 'test': {
      const test = () => testDestination(context, { adminId, id: value.id });
      return refusedIf(await sendTest(context, adminId, test));
    }
    case 'test-email': {
      if (!context.settings.mail) return form.refuse('The room has no mail server.');
      const test = () => queueTest(context, { userIds: [adminId], onlyBy: 'email' });
      return refusedIf(await sendTest(context, adminId, test));
    }
    case 'resume':
      await resumeSending(context, adminId);
      return null;
  }
}
