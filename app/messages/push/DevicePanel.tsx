import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { OBSTACLES, usePush } from './use-push';

export function DevicePanel({ otherDevices }: { otherDevices: number }): ReactElement {
  const { state, busy, problem, turn } = usePush();
  const test = useFetcher<{ tested?: boolean }>();
  return (
    <Panel title="Push on this device">
      {problem && <Notice tone="danger">{problem}</Notice>}
      {state === 'on' || state === 'off' ? (
        <>
          <p role="status">
            {state === 'on'
              ? 'Notifications are on, until you sign out here.'
              : 'Get a notification even while the room is closed.'}
          </p>
          <div className="row">
            <Button
              variant={state === 'on' ? 'secondary' : 'primary'}
              busy={busy}
              onClick={() => turn(state === 'off')}
            >
              {state === 'on' ? 'Turn off' : 'Turn on'}
            </Button>
            {state === 'on' && (
              <ActionForm intent="test" fetcher={test}>
                <SubmitButton variant="secondary">Send a test</SubmitButton>
              </ActionForm>
            )}
          </div>
          {state === 'on' && test.data?.tested && <p className="muted small">It is on its way.</p>}
        </>
      ) : (
        state && <Notice>{OBSTACLES[state]}</Notice>
      )}
      {otherDevices > 0 && (
        <p className="muted small">They are on for {plural(otherDevices, 'other device')}.</p>
      )}
    </Panel>
  );
}
