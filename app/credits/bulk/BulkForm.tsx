import { useState, type ReactElement } from 'react';
import type { BulkPlan } from '../../../club/credits/bulk';
import type { NamedMember } from '../../../db/members/search';
import { MemberPicker } from '../../members/MemberPicker';
import {
  creditsInWords,
  formatCredits,
  formatSignedCredits,
  plural,
} from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { SelectField, TextField } from '../../ui/forms/Fields';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { PlayerName } from '../../ui/PlayerName';

export const RECENT_DAYS = 30;
const ROWS_SHOWN = 100;

export interface BulkPreview {
  plan: BulkPlan;
  key: string;
  /** It was confirmed, but by then the figures were no longer those that had been shown. */
  moved: boolean;
}

const COLUMNS: Column<BulkPlan['changes'][number]>[] = [
  { header: 'Member', grow: true, cell: (row) => <PlayerName player={{ ...row, bot: false }} /> },
  { header: 'Has', numeric: true, wideOnly: true, cell: (row) => formatCredits(row.balanceCents) },
  { header: 'Change', numeric: true, cell: (row) => <b>{formatSignedCredits(row.changeCents)}</b> },
  {
    header: 'Then',
    numeric: true,
    cell: (row) => formatCredits(row.balanceCents + row.changeCents),
  },
];

export function BulkForm({ preview: latest }: { preview?: BulkPreview }): ReactElement {
  const [who, setWho] = useState('all');
  const [chosen, setChosen] = useState<NamedMember[]>([]);
  // A confirmation whose answer was lost must be sent again with the same key.
  const [seen, setSeen] = useState(latest);
  const [preview, setPreview] = useState(latest);
  if (latest && latest !== seen) {
    setSeen(latest);
    setPreview(latest);
  }

  return (
    <ActionForm preventScrollReset onChange={() => setPreview(undefined)}>
      <Panel>
        <SelectField
          name="who"
          label="For"
          value={who}
          onChange={({ target }) => setWho(target.value)}
        >
          <option value="all">Every active member</option>
          <option value="recent">Those seen in the last {RECENT_DAYS} days</option>
          <option value="chosen">Members that I choose</option>
        </SelectField>
        {who === 'chosen' && (
          <MemberPicker
            several
            name="members[]"
            searchName="search"
            chosen={chosen}
            onChange={setChosen}
          />
        )}
        <div className="columns">
          <SelectField name="mode" label="What to do">
            <option value="give">Give each the amount</option>
            <option value="top-up">Top up those who have less</option>
            <option value="set">Set each balance to the amount</option>
          </SelectField>
          <TextField name="amount" label="Amount" inputMode="decimal" autoComplete="off" />
        </div>
        <TextField
          name="reason"
          label="Reason"
          hint="It shows in their statements and in the log."
        />
      </Panel>
      {preview && <Preview preview={preview} />}
      <div className="row">
        <SubmitButton>
          {preview ? `Confirm for ${plural(preview.plan.changes.length, 'member')}` : 'Preview'}
        </SubmitButton>
      </div>
    </ActionForm>
  );
}

function Preview({ preview: { plan, key, moved } }: { preview: BulkPreview }): ReactElement {
  const { changes, givenCents, takenCents, unchanged } = plan;
  const sums = [
    givenCents > 0 && `gives ${creditsInWords(givenCents)}`,
    takenCents > 0 && `takes back ${creditsInWords(takenCents)}`,
  ];
  return (
    <>
      <input type="hidden" name="key" value={key} />
      <input type="hidden" name="shown" value={plan.shown} />
      <Notice tone={moved ? 'danger' : 'accent'}>
        {moved
          ? 'The figures changed after the preview, so nothing was done.'
          : 'Nothing is done yet.'}{' '}
        The house {sums.filter(Boolean).join(' and ')}.
        {unchanged > 0 && ` It changes nothing for ${plural(unchanged, 'member')}.`}
        {changes.length > ROWS_SHOWN && ` The first ${ROWS_SHOWN} are listed.`}
      </Notice>
      <Panel flush>
        <DataTable
          label="Changes"
          columns={COLUMNS}
          rows={changes.slice(0, ROWS_SHOWN)}
          rowKey={({ playerId }) => playerId}
        />
      </Panel>
    </>
  );
}
