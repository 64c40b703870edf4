import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { chooseMessages } from '../../club/messages/choices';
import { queueTest } from '../../club/messages/test-message';
import { readEmail } from '../../db/members/accounts';
import { readChoices } from '../../db/messages/choices';
import { countDevices } from '../../db/messages/devices';
import { PERSONAL_KINDS, WAYS, type Choices } from '../../engine/messages/kinds';
import { requireMember } from '../http/access/guards.server';
import { sessionToken } from '../http/access/session-cookie.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { ChoicesForm } from '../messages/ChoicesForm';
import { DevicePanel } from '../messages/push/DevicePanel';
import { sendTest } from '../messages/test-limit.server';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const kinds = z.array(z.enum(PERSONAL_KINDS, 'The room sends no such message.')).default([]);

const schema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.literal('choose'),
    /** The columns that the page showed. Any other stays as it is. */
    ways: z.array(z.enum(WAYS, 'The room sends by push or email.')).default([]),
    push: kinds,
    email: kinds,
  }),
  z.object({ intent: z.literal('test') }),
]);

export const meta = titled('Notifications');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ choices: Choices; email: string | null; otherDevices: number }> {
  const { id } = await requireMember(args);
  const { db, settings } = args.context;
  const session = sessionToken(args.request.headers.get('Cookie')) ?? '';
  const { devices, here } = await countDevices(db.sql, id, session);
  return {
    choices: await readChoices(db.sql, id),
    email: settings.mail ? await readEmail(db.sql, id) : null,
    otherDevices: devices - Number(here),
  };
}

export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | { saved: true } | { tested: true }> {
  const { id } = await requireMember(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { context } = args;
  const { value } = form;
  if (value.intent === 'test') {
    const test = () => queueTest(context, { userIds: [id], onlyBy: 'push' });
    const problem = await sendTest(context, id, test);
    return problem ? form.refuse(problem) : { tested: true };
  }
  await chooseMessages(context, id, Object.fromEntries(value.ways.map((way) => [way, value[way]])));
  return { saved: true };
}

export default function Notifications(): ReactElement {
  const { otherDevices, ...form } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Notifications" back={{ to: '/account', label: 'Account settings' }} />
      <div className="columns" style={{ '--column': '340px' }}>
        <div className="stack">
          <DevicePanel otherDevices={otherDevices} />
          <Panel title="Calendar">
            <p className="muted">Have your events, or all of the club’s, in your calendar app.</p>
            <div>
              <ButtonLink to="/calendar">Subscribe</ButtonLink>
            </div>
          </Panel>
        </div>
        <ChoicesForm {...form} />
      </div>
    </>
  );
}
