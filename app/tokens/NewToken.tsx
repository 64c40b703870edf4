import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import type { Scope } from '../../engine/members/roles';
import { Button } from '../ui/Button';
import { CopyText } from '../ui/CopyText';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { CheckboxField, TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { SCOPE_WORDS } from './scope-words';

export const MAX_TOKEN_NAME_LENGTH = 40;

/** A fetcher's answer is not cleared by the page's other forms, so the secret stays until dismissed. */
export function NewToken({ scopes }: { scopes: Scope[] }): ReactElement {
  const fetcher = useFetcher<{ secret?: string }>();
  const [dismissed, dismiss] = useState<string>();
  const secret = fetcher.data?.secret;

  if (secret !== undefined && secret !== dismissed) {
    return (
      <Panel title="New token">
        <Notice tone="good">Copy it now: it cannot be shown again. Keep it like a password.</Notice>
        <CopyText label="Your token" text={secret} />
        <div>
          <Button onClick={() => dismiss(secret)}>Done</Button>
        </div>
      </Panel>
    );
  }
  return (
    <Panel title="New token">
      <ActionForm intent="make" fetcher={fetcher}>
        <TextField
          name="name"
          label="Name"
          hint="What will use it, so that you know which to revoke."
          maxLength={MAX_TOKEN_NAME_LENGTH}
          autoComplete="off"
        />
        {scopes.map((scope) => (
          <CheckboxField
            key={scope}
            name={scope}
            label={SCOPE_WORDS[scope].name}
            hint={SCOPE_WORDS[scope].allows}
            {...(scope === 'read' && { checked: true, disabled: true })}
          />
        ))}
        <div>
          <SubmitButton>Make token</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}
