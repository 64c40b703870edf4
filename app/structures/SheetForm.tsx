import type { FetcherWithComponents } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { MAX_SHEET_BYTES, TOO_LARGE } from '../../engine/structures/limits';
import { isBreak } from '../../engine/structures/structure';
import type { Sheet, SheetResult } from '../../files/structures/read-sheet';
import { plural } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField } from '../ui/forms/Fields';
import { NoteList, SheetSource } from '../ui/forms/SheetFields';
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
  // What was chosen for one sheet says nothing about the next.
  const [outdated, setOutdated] = useState<SheetResult>();
  const current = result === outdated ? undefined : result;
  const refused = current?.ok === false ? current : undefined;
  const needsTab = refused?.tabs !== undefined && !refused.columns;

  return (
    <Panel>
      <ActionForm fetcher={fetcher} encType="multipart/form-data">
        <SheetSource
          fileHint="CSV, text, xlsx or JSON, up to 1 MB and 500 levels."
          pasteLabel="Or paste the levels"
          example={EXAMPLE}
          limit={{ bytes: MAX_SHEET_BYTES, problem: TOO_LARGE }}
          problem={needsTab ? undefined : refused?.problems.join('\n')}
          onChange={() => setOutdated(result)}
        />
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
      <NoteList notes={notes} />
    </Notice>
  );
}
