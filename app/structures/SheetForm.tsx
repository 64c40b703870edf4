import type { FetcherWithComponents } from '@remix-run/react';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { MAX_SHEET_BYTES, TOO_LARGE } from '../../engine/structures/limits';
import { isBreak } from '../../engine/structures/structure';
import type { Sheet, SheetResult } from '../../files/structures/read-sheet';
import { plural } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField, TextArea, TextField } from '../ui/forms/Fields';
import styles from '../ui/layout/admin.module.css';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { SheetChoices } from './SheetChoices';

export interface SheetFormProps {
  fetcher: FetcherWithComponents<unknown>;
  result?: SheetResult;
}

const EXAMPLE = 'Level\tBlinds\tAnte\tMinutes\n1\t25/50\t\t15\n2\t50/100\t10\t15\nBreak\t\t\t10';

export function SheetForm({ fetcher, result }: SheetFormProps): ReactElement {
  const [source, setSource] = useState<'file' | 'text'>('file');
  const [tooLarge, setTooLarge] = useState<string>();
  const fileInput = useRef<HTMLInputElement | null>(null);
  // What was chosen for one sheet says nothing about the next.
  const [outdated, setOutdated] = useState<SheetResult>();
  const current = result === outdated ? undefined : result;
  const refused = current?.ok === false ? current : undefined;
  const needsTab = refused?.tabs !== undefined && !refused.columns;
  const problem = tooLarge ?? (needsTab ? undefined : refused?.problems.join('\n'));

  // The server would refuse it too, but only after the whole upload.
  function checkSize(event: FormEvent<HTMLFormElement>): void {
    const parts = [...new FormData(event.currentTarget).values()];
    const over = parts.some((part) => new Blob([part]).size > MAX_SHEET_BYTES);
    setTooLarge(over ? TOO_LARGE : undefined);
    if (over) event.preventDefault();
  }

  return (
    <Panel>
      <ActionForm fetcher={fetcher} encType="multipart/form-data" onSubmit={checkSize}>
        <div className={`columns ${styles.sheet}`}>
          <TextField
            type="file"
            name="file"
            label="File"
            hint="CSV, text, xlsx or JSON, up to 1 MB and 500 levels."
            error={source === 'file' ? problem : undefined}
            onChange={({ target }) => {
              fileInput.current = target;
              setSource(target.value ? 'file' : 'text');
              setOutdated(result);
            }}
          />
          <TextArea
            name="text"
            label="Or paste the levels"
            placeholder={EXAMPLE}
            spellCheck={false}
            wrap="off"
            error={source === 'text' ? problem : undefined}
            onChange={() => {
              if (fileInput.current) fileInput.current.value = '';
              setSource('text');
              setOutdated(result);
            }}
          />
        </div>
        {current?.tabs && (
          <SelectField
            name="tab"
            label="Sheet"
            error={needsTab ? 'Choose which sheet to read.' : undefined}
          >
            {current.tabs.map((tab) => (
              <option key={tab} value={tab}>
                {tab}
              </option>
            ))}
          </SelectField>
        )}
        {current?.columns && (
          <details
            open={refused ? true : undefined}
            key={current.columns.map(({ heading }) => heading).join()}
          >
            <summary className={styles.summary}>
              Say which column is which, or give what is missing
            </summary>
            <SheetChoices columns={current.columns} />
          </details>
        )}
        {problem && (
          <p role="alert" className="visually-hidden">
            The sheet was refused. {problem}
          </p>
        )}
        <div className="row">
          <SubmitButton variant={result?.ok ? 'secondary' : 'primary'}>Preview</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}

export function SheetNotes({ sheet: { levels, notes } }: { sheet: Sheet }): ReactElement {
  const breaks = levels.filter(isBreak).length;
  return (
    <Notice tone={notes.length > 0 ? 'accent' : 'good'}>
      Read {plural(levels.length - breaks, 'level')} and {plural(breaks, 'break')}. Check them, then
      save.
      {notes.length > 0 && (
        <ul className={styles.list}>
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
