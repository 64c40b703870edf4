import { useFetcher } from '@remix-run/react';
import { useMemo, useState, type ReactElement } from 'react';
import type { AnteKind } from '../../engine/hand/hand';
import type { Field } from '../../engine/structures/forecast';
import type { Stage } from '../../engine/structures/structure';
import { Button, ButtonLink } from '../ui/Button';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField, TextField } from '../ui/forms/Fields';
import { Revision } from '../ui/forms/Revision';
import styles from '../ui/layout/admin.module.css';
import { Panel } from '../ui/layout/Panel';
import { draftRow, readDraft } from './draft';
import { StageRows } from './StageRows';
import { StructureForecast } from './StructureForecast';

export interface StructureEditorProps {
  /** A null `anteKind` must be chosen before saving. */
  initial: { name: string; levels: Stage[]; anteKind: AnteKind | null };
  /** The route that saves it, unless it is a new one. */
  action?: string;
  revision?: string;
  field?: Field;
}

export const BACK = { to: '/admin/structures', label: 'Blind structures' };

export function StructureEditor({
  initial,
  action = '/admin/structures/new',
  revision,
  field,
}: StructureEditorProps): ReactElement {
  const fetcher = useFetcher();
  const [rows, setRows] = useState(() => initial.levels.map(draftRow));
  const [anteKind, setAnteKind] = useState(initial.anteKind);
  const { levels, errors } = useMemo(() => readDraft(rows), [rows]);

  const firstLength = rows[0]?.duration ?? '';
  const uneven = rows.some((row) => row.kind === 'level' && row.duration !== firstLength);
  const evenOut = (): void =>
    setRows(rows.map((row) => (row.kind === 'level' ? { ...row, duration: firstLength } : row)));

  return (
    <div className={styles.withAside}>
      <ActionForm editor fetcher={fetcher} action={action}>
        <Revision of={revision} />
        <div className="columns">
          <TextField name="name" label="Name" defaultValue={initial.name} autoComplete="off" />
          <SelectField
            name="anteKind"
            label="Antes are paid by"
            value={anteKind ?? ''}
            onChange={({ target }) => setAnteKind(target.value === 'each' ? 'each' : 'big-blind')}
          >
            {anteKind === null && <option value="">Choose…</option>}
            <option value="each">Each player</option>
            <option value="big-blind">The big blind, for the table</option>
          </SelectField>
        </div>
        <Panel
          flush
          title="Levels"
          actions={
            <Button variant="quiet" disabled={!uneven} onClick={evenOut}>
              Make all as long as the first
            </Button>
          }
        >
          <StageRows rows={rows} errors={errors} onChange={setRows} />
        </Panel>
        <p className="muted small">Past the last level, the blinds keep rising by themselves.</p>
        <div className="row">
          <SubmitButton>Save structure</SubmitButton>
          <ButtonLink variant="quiet" to="/admin/structures">
            Discard
          </ButtonLink>
        </div>
      </ActionForm>
      <div className={styles.aside}>
        <StructureForecast structure={{ levels, anteKind: anteKind ?? 'each' }} field={field} />
      </div>
    </div>
  );
}
