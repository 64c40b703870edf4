import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { POSTED_KINDS, SERVICES, type Service } from '../../../engine/messages/kinds';
import { useFrame } from '../../shell/use-frame';
import { Button } from '../../ui/Button';
import { CopyText } from '../../ui/CopyText';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { SelectField, TextField } from '../../ui/forms/Fields';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { SERVICE_NAMES } from '../words';
import { PostChoices } from './PostChoices';

export const MAX_NAME_LENGTH = 40;

export interface Added {
  addedId: string;
  /** A webhook's. */
  secret?: string;
}

const ADDRESS_FIELDS: Record<Service, { label: string; hint: string }> = {
  discord: {
    label: 'Webhook URL',
    hint: 'In the channel’s settings: Integrations, Webhooks, New Webhook, Copy Webhook URL.',
  },
  slack: {
    label: 'Webhook URL',
    hint: 'At api.slack.com/apps, make an app, switch on Incoming Webhooks and add one.',
  },
  telegram: {
    label: 'Bot token',
    hint: 'Send /newbot to @BotFather, and then add the bot to your group.',
  },
  webhook: { label: 'URL', hint: 'Where your program takes a POST. The room makes its secret.' },
};

const USUAL_POSTS = POSTED_KINDS.filter((kind) => kind !== 'started');
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

export function NewDestination(): ReactElement {
  const { club } = useFrame();
  const fetcher = useFetcher<Partial<Added>>();
  const [service, setService] = useState<Service>('discord');
  const [lastId, setLastId] = useState<string>();
  const [dismissed, dismiss] = useState<string>();
  const { addedId, secret } = fetcher.data ?? {};
  if (addedId !== undefined && addedId !== lastId) setLastId(addedId);

  if (secret !== undefined && secret !== dismissed) {
    return (
      <Panel title="Add a destination">
        <Notice tone="good">
          Copy it now: it cannot be shown again. Your program checks each signature with it.
        </Notice>
        <CopyText label="Signing secret" text={secret} />
        <div>
          <Button onClick={() => dismiss(secret)}>Done</Button>
        </div>
      </Panel>
    );
  }
  return (
    <Panel title="Add a destination">
      <ActionForm key={lastId} intent="add" fetcher={fetcher}>
        <SelectField
          name="service"
          label="Service"
          value={service}
          onChange={(change) => setService(change.target.value as Service)}
        >
          {SERVICES.map((each) => (
            <option key={each} value={each}>
              {SERVICE_NAMES[each]}
            </option>
          ))}
        </SelectField>
        <TextField name="name" label="Name" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
        <TextField name="address" {...ADDRESS_FIELDS[service]} {...AS_TYPED} />
        {service === 'telegram' && (
          <TextField
            name="chatId"
            label="Chat"
            hint="Its number, such as -1001234567890, or a public channel’s @name."
            {...AS_TYPED}
          />
        )}
        <PostChoices ticked={USUAL_POSTS} />
        {club.membersOnly && (
          <Notice tone="accent">
            The room is for members only, but whoever reads there will see these posts, with
            players’ names and results.
          </Notice>
        )}
        <div className="row">
          <SubmitButton>Add</SubmitButton>
          <span role="status" className="muted small">
            {addedId !== undefined && 'Added. Now press its Test button.'}
          </span>
        </div>
      </ActionForm>
    </Panel>
  );
}
