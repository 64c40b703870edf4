import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import {
  ALL_TABS,
  MAX_RESULTS_BYTES,
  RESULTS_TOO_LARGE,
  type ResultColumnUse,
} from '../../../files/results/choices';
import type { SheetColumn } from '../../../files/sheets/grid';
import { plural } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { CheckboxField, SelectField, TextField } from '../../ui/forms/Fields';
import { ColumnChoices, SheetSource } from '../../ui/forms/SheetFields';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { StandingsCheck } from '../manage/StandingsCheck';
import type { ImportAnswer } from './import.server';
import { NameMatches } from './NameMatches';
import { PlannedNights } from './PlannedNights';

const EXAMPLE = 'Player\t8 Jan\t15 Jan\t22 Jan\nAnn\t1st\t3rd\t2nd\nBob\t2nd\t\t1st';

const USES: Record<ResultColumnUse, string> = {
  player: 'Player',
  place: 'Place',
  date: 'Date',
  event: 'Name of the night',
  knockouts: 'Knockouts',
  entries: 'Entries',
  multiplier: 'Multiplier',
  points: 'Points',
  results: 'Results, in a grid',
  unused: 'Leave out',
};

/** One form holds the sheet and all that is said about it, so the import reads what the preview read. */
export function ImportForm(): ReactElement {
  const fetcher = useFetcher<Partial<ImportAnswer>>();
  // What was chosen for one sheet says nothing about the next.
  const [outdated, setOutdated] = useState<unknown>();
  const sheet = fetcher.data === outdated ? undefined : fetcher.data?.sheet;
  const needsTab = sheet?.tabs !== undefined && !sheet.columns;
  const fresh = sheet?.plan?.nights.filter(({ fate }) => fate === 'new').length ?? 0;
  const preview = (
    <SubmitButton name="preview" value="on" variant={sheet?.plan ? 'secondary' : 'primary'}>
      Preview
    </SubmitButton>
  );

  return (
    <ActionForm fetcher={fetcher} encType="multipart/form-data">
      <Panel>
        <div className="stack">
          <SheetSource
            fileHint="CSV, text, xlsx or JSON, up to 1 MB. It may have a row for each result, or be a grid of players and nights."
            pasteLabel="Or paste the results"
            example={EXAMPLE}
            limit={{ bytes: MAX_RESULTS_BYTES, problem: RESULTS_TOO_LARGE }}
            problem={needsTab ? undefined : sheet?.problems?.join('\n')}
            onChange={() => setOutdated(fetcher.data)}
          />
          {sheet?.tabs && (
            <SelectField
              name="tab"
              label="Sheet"
              error={needsTab ? 'Choose which sheet to read.' : undefined}
            >
              {sheet.tabs.map((tab) => (
                <option key={tab} value={tab}>
                  {tab}
                </option>
              ))}
              <option value={ALL_TABS}>All of them</option>
            </SelectField>
          )}
          {sheet?.columns && <ReadingChoices columns={sheet.columns} open={!sheet.plan} />}
          <div className="row">{preview}</div>
        </div>
      </Panel>
      {sheet?.plan && <PlannedNights {...sheet.plan} />}
      {sheet?.plan && fresh > 0 && (
        <>
          <NameMatches {...sheet.plan} />
          <StandingsCheck scroll={false}>
            {(previewed) => (
              <div className="row">
                {previewed ? (
                  <SubmitButton>Import {plural(fresh, 'night')}</SubmitButton>
                ) : (
                  <SubmitButton name="preview" value="on">
                    Preview with these changes
                  </SubmitButton>
                )}
              </div>
            )}
          </StandingsCheck>
        </>
      )}
    </ActionForm>
  );
}

function ReadingChoices({
  columns,
  open,
}: {
  columns: SheetColumn[];
  open: boolean;
}): ReactElement {
  return (
    <details open={open || undefined} key={columns.map(({ heading }) => heading).join()}>
      <summary className={layout.summary}>Say which column is which, or correct a guess</summary>
      <div className="stack">
        <div className={layout.fields}>
          <SelectField name="scoreFrom" label="Score from">
            <option value="">Automatic</option>
            <option value="places">Places, by the season’s rules</option>
            <option value="points">The sheet’s own points</option>
          </SelectField>
          <SelectField name="dateOrder" label="Dates have">
            <option value="">Automatic</option>
            <option value="day-first">The day first</option>
            <option value="month-first">The month first</option>
          </SelectField>
          <TextField
            type="date"
            name="day"
            label="Date of the night"
            hint="For a sheet of one night that has none."
          />
        </div>
        <CheckboxField
          name="marksPlayed"
          label="An x, no points or a name with no place means that they played"
        />
        <ColumnChoices columns={columns} uses={USES} />
      </div>
    </details>
  );
}
