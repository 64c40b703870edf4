import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { BroadcastSettings } from '../../broadcast/BroadcastSettings';
import { MultiplierSetting } from '../../seasons/MultiplierSetting';
import { ButtonLink } from '../../ui/Button';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { Revision } from '../../ui/forms/Revision';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { AdmissionSettings } from './AdmissionSettings';
import { BillingSettings } from './BillingSettings';
import { EventOutlook } from './EventOutlook';
import { BountySettings, RebuySettings } from './ExtraSettings';
import { EventFormContext, useEventForm } from './form-context';
import type { EventFormData } from './form-values';
import { FormatSettings } from './FormatSettings';
import { GameFields } from './GameFields';
import { ChatSettings, ClockSettings, EntrySettings } from './PlaySettings';
import { PriceSettings } from './PriceSettings';
import { ChoiceSetting, TextSetting } from './Setting';
import { ShuffleSettings } from './ShuffleSettings';

export interface EventFormProps {
  form: EventFormData;
  submitLabel: string;
  discardTo: string;
  /** The fields that say when it starts. A sit-and-go has none. */
  when: ReactNode;
}

const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Every setting of an event or a template, beside what they would come to. */
export function EventForm({ form, submitLabel, discardTo, when }: EventFormProps): ReactElement {
  const [values, setValues] = useState(form.values);

  const online = values.format !== 'in_person';

  function follow({ target }: FormEvent): void {
    const { name, type, value, checked } = target as HTMLInputElement;
    setValues((old) => ({ ...old, [name]: type === 'checkbox' && !checked ? undefined : value }));
  }

  return (
    <EventFormContext.Provider value={{ ...form, values }}>
      <div className={layout.withAside}>
        <ActionForm editor onChange={follow}>
          <Revision of={form.revision} />
          <Panel title="The event">
            <Basics when={when} />
            <FormatSettings />
          </Panel>
          <Panel title="Price and prizes">
            <PriceSettings />
          </Panel>
          <Panel flush>
            <BillingSettings />
            <BountySettings />
            <RebuySettings />
            <EntrySettings />
            {online && <ClockSettings />}
            {online && <ChatSettings />}
            <AdmissionSettings />
            <MultiplierSetting />
            {online && <ShuffleSettings />}
            {online && <BroadcastSettings />}
          </Panel>
          <div className="row">
            <SubmitButton>{submitLabel}</SubmitButton>
            <ButtonLink variant="quiet" to={discardTo}>
              Discard
            </ButtonLink>
          </div>
        </ActionForm>
        <div className={layout.aside}>
          <EventOutlook />
        </div>
      </div>
    </EventFormContext.Provider>
  );
}

function Basics({ when }: { when: ReactNode }): ReactElement {
  const { values, structures } = useEventForm();
  return (
    <>
      <div className="columns">
        <TextSetting name="name" label="Name" />
        <ChoiceSetting name="type" label="Kind">
          <option value="MTT">Tournament</option>
          <option value="SNG">Sit-and-go</option>
          <option value="SATELLITE">Satellite</option>
        </ChoiceSetting>
      </div>
      {values.type === 'SNG' ? (
        <TextSetting
          name="maxPlayers"
          label="Players"
          inputMode="numeric"
          placeholder="One full table"
          hint="It starts as soon as this many have registered."
        />
      ) : (
        when
      )}
      <GameFields />
      <div className={layout.fields}>
        <ChoiceSetting name="structureId" label="Blind structure">
          {structures.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </ChoiceSetting>
        <TextSetting name="startingStack" label="Starting stack" inputMode="numeric" />
        <ChoiceSetting name="seatsPerTable" label="Seats at a table">
          {TABLE_SIZES.map((seats) => (
            <option key={seats}>{seats}</option>
          ))}
        </ChoiceSetting>
      </div>
    </>
  );
}
