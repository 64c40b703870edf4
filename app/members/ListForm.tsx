import { useRef, useState, type ReactElement } from 'react';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField, TextArea, TextField } from '../ui/forms/Fields';
import layout from '../ui/layout/admin.module.css';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import type { ImportResult } from './import.server';

const CHOICES = { nameColumn: 'Names are in', balanceColumn: 'Balances are in' };

export function ListForm({ preview, unread }: ImportResult): ReactElement {
  const fileInput = useRef<HTMLInputElement | null>(null);
  // The columns of one list say nothing about the next.
  const reading = preview ?? unread;
  const [outdated, setOutdated] = useState<typeof reading>();
  const current = reading === outdated ? undefined : reading;

  return (
    <Panel className={layout.sheet}>
      <ActionForm intent="preview" encType="multipart/form-data" preventScrollReset>
        <TextField
          name="file"
          type="file"
          label="CSV file"
          accept=".csv,.tsv,.txt,.json"
          hint="Or JSON. It needs a column of names and one of balances."
          onChange={({ target }) => {
            fileInput.current = target;
            setOutdated(reading);
          }}
        />
        <TextArea
          name="text"
          label="Or paste the list"
          placeholder={'Name,Balance\nRiver Queen,1250.50'}
          onChange={() => {
            if (fileInput.current) fileInput.current.value = '';
            setOutdated(reading);
          }}
        />
        {current && unread && <Notice tone="danger">{unread.problem}</Notice>}
        {current && (
          <div className={layout.pair}>
            {Object.entries(CHOICES).map(([name, label]) => (
              <SelectField key={name} name={name} label={label}>
                <option value="">Automatic</option>
                {current.headings.map((heading, index) => (
                  <option key={index} value={index}>
                    {heading}
                  </option>
                ))}
              </SelectField>
            ))}
          </div>
        )}
        <div>
          <SubmitButton variant={preview ? 'secondary' : 'primary'}>Preview</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}
