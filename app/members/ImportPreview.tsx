import type { ReactElement } from 'react';
import { sumOf } from '../../engine/prizes/apportion';
import { creditsInWords, formatCredits, plural } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import layout from '../ui/layout/admin.module.css';
import { DataTable } from '../ui/layout/DataTable';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import type { Preview } from './import.server';

export function ImportPreview(preview: Preview): ReactElement {
  const { ready, skipped, columns, notes, text, choices } = preview;
  const members = plural(ready.length, 'member');
  return (
    <Panel title="Preview">
      <div className="stack">
        <p>
          {members} with {creditsInWords(sumOf(ready.map((row) => row.balanceCents)))} in all, from
          the columns “{columns.name}” and “{columns.balance}”. Nothing is saved yet.
        </p>
        {notes.length > 0 && (
          <ul className={layout.list}>
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        )}
        {skipped.length > 0 && (
          <Notice tone="accent">
            <p>
              {plural(skipped.length, 'row')} will be left out. You can put them right and import
              the list again.
            </p>
            <ul className={layout.list}>
              {skipped.map(({ row, name, problem }) => (
                <li key={row}>
                  Row {row}, “<bdi>{name}</bdi>”. {problem}
                </li>
              ))}
            </ul>
          </Notice>
        )}
        {ready.length > 0 && (
          <>
            <DataTable
              label="Members to import"
              rows={ready}
              rowKey={({ row }) => row}
              columns={[
                { header: 'Row', numeric: true, cell: ({ row }) => row },
                { header: 'Name', grow: true, cell: ({ name }) => <bdi>{name}</bdi> },
                {
                  header: 'Credits',
                  numeric: true,
                  cell: (row) => formatCredits(row.balanceCents, { exact: true }),
                },
              ]}
            />
            <ActionForm intent="import" encType="multipart/form-data">
              <input type="hidden" name="text" value={text} />
              <input type="hidden" name="nameColumn" value={choices.nameColumn ?? ''} />
              <input type="hidden" name="balanceColumn" value={choices.balanceColumn ?? ''} />
              <div>
                <SubmitButton>Import {members}</SubmitButton>
              </div>
            </ActionForm>
          </>
        )}
      </div>
    </Panel>
  );
}
