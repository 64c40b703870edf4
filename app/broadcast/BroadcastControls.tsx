import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Featuring } from '../../db/broadcast/featured';
import type { Listing } from '../../db/tournaments/listing';
import { useFrame } from '../shell/use-frame';
import { Panel } from '../ui/layout/Panel';
import { CopyText } from '../ui/CopyText';
import { plural, tableInWords, tableTitle } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField } from '../ui/forms/Fields';
import { PageHeader } from '../ui/layout/PageHeader';
import { Notice } from '../ui/Notice';
import { DELAY_WORDS, FEATURE_REFUSALS } from './words';

export interface ControlsPage extends Featuring {
  event: Pick<Listing, 'id' | 'name' | 'streamable'>;
}

export function BroadcastControls({ event, chosen, tables }: ControlsPage): ReactElement {
  const { origin, club } = useFrame();
  const path = `/tournaments/${event.id}/broadcast`;
  return (
    <>
      <PageHeader
        title="Broadcast"
        back={{ to: `/admin/tournaments/${event.id}`, label: event.name }}
      >
        One table with its cards up, at least {DELAY_WORDS} of play behind.
      </PageHeader>
      {event.streamable ? (
        <div className="columns" style={{ '--column': '340px' }}>
          <Panel title="In OBS">
            <CopyText label="Address" text={origin + path} />
            <p className="muted small">
              Add a Browser source with this address, 1920 wide and 1080 high.
              {club.membersOnly &&
                ' The room is for members only, so sign in once through the source’s Interact window.'}{' '}
              <Link to={path}>Open it here</Link>
            </p>
          </Panel>
          <Panel title="Featured table">
            <ActionForm>
              <SelectField
                key={chosen}
                name="table"
                label="Table"
                defaultValue={chosen ?? ''}
                hint="Viewers see the change after the delay. When a table breaks, the lowest in play takes over."
              >
                <option value="">The lowest in play</option>
                {tables.map(({ number, players }) => (
                  <option key={number} value={number}>
                    {tableTitle(number)}, {plural(players, 'player')}
                  </option>
                ))}
              </SelectField>
              <div className="row">
                <SubmitButton>Feature it</SubmitButton>
                <span role="status" className="muted small">
                  Now: {chosen === null ? 'the lowest in play' : tableInWords(chosen)}
                </span>
              </div>
            </ActionForm>
          </Panel>
        </div>
      ) : (
        <Notice>{FEATURE_REFUSALS['not-streamable']}</Notice>
      )}
    </>
  );
}
