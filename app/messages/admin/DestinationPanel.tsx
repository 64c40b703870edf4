import type { ReactElement } from 'react';
import { Badge } from '../../ui/Badge';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { OneTap } from '../../ui/forms/OneTap';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { KIND_NAMES, SERVICE_NAMES } from '../words';
import { Deliveries } from './Deliveries';
import type { ListedDestination } from './load.server';
import { PostChoices } from './PostChoices';

const STATES = {
  gone: 'Switched off: its service has refused this address. A test that arrives switches it on again.',
  lost: 'Switched off: its address was lost with the room’s old secret. Remove it, and add it again.',
};

export function DestinationPanel(destination: ListedDestination): ReactElement {
  const { id, name, service, kinds, state, deliveries } = destination;
  const idField = <input type="hidden" name="id" value={id} />;
  return (
    <Panel title={name} actions={<Badge>{SERVICE_NAMES[service]}</Badge>}>
      {state !== 'on' && <Notice tone="accent">{STATES[state]}</Notice>}
      <p className="muted small">
        {kinds.map((kind) => KIND_NAMES[kind]).join(' · ') || 'Nothing is posted here.'}
      </p>
      <div className="row">
        <OneTap intent="test" id={id}>
          Test
        </OneTap>
        <ConfirmDialog label="Choose posts" title={name} confirmLabel="Save" intent="choose">
          {idField}
          <PostChoices ticked={kinds} />
        </ConfirmDialog>
        <ConfirmDialog
          label="Remove"
          title="Remove this destination?"
          confirmLabel="Remove for good"
          intent="remove"
          variant="danger"
        >
          {idField}
          <p>
            Nothing more is sent to <bdi>{name}</bdi>, and the room forgets its address.
          </p>
        </ConfirmDialog>
      </div>
      <Deliveries of={name} rows={deliveries} />
    </Panel>
  );
}
