import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useFetcher, useLoaderData } from '@remix-run/react';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { readChipSet } from '../../db/structures/chip-set';
import { DEFAULTS } from '../../engine/event/settings';
import type { ChipSet } from '../../engine/structures/chip-set';
import type { Chips } from '../../engine/units';
import { requireStaff } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { StackPanel } from '../structures/chips/StackPanel';
import { roughMinutes } from '../structures/finish-range';
import { submitWishes } from '../structures/generate.server';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { CheckboxField, SelectField, TextField } from '../ui/forms/Fields';
import styles from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

export const meta = titled('Generate a structure');
export const action = submitWishes;

export async function loader(args: LoaderFunctionArgs): Promise<ChipSet> {
  await requireStaff(args);
  return readChipSet(args.context.db.sql);
}

export default function GenerateStructure(): ReactElement {
  const fetcher = useFetcher<typeof action>();
  const made = fetcher.data && 'structure' in fetcher.data ? fetcher.data : null;
  const hasChips = useLoaderData<typeof loader>().length > 0;
  const [stack, setStack] = useState(String(DEFAULTS.startingStack));
  const fields = useRef<HTMLDivElement>(null);
  function generateFor(other: Chips): void {
    flushSync(() => setStack(String(other)));
    fields.current?.closest('form')?.requestSubmit();
  }
  return (
    <>
      <PageHeader title="Generate a structure" back={BACK}>
        Say what evening you want, then adjust the levels before you save them.
      </PageHeader>
      <Panel>
        <ActionForm fetcher={fetcher}>
          <div ref={fields} className={styles.fields}>
            <TextField name="entries" label="Players" inputMode="numeric" defaultValue={20} />
            <TextField
              name="rebuys"
              label="Rebuys to allow for"
              inputMode="numeric"
              placeholder="0"
            />
            <TextField
              name="startingStack"
              label="Starting stack"
              inputMode="numeric"
              value={stack}
              onChange={({ target }) => setStack(target.value)}
            />
            <TextField name="hours" label="Hours" inputMode="decimal" defaultValue={3} />
            <SelectField name="antes" label="Antes" defaultValue="big-blind">
              <option value="big-blind">Big blind</option>
              <option value="each">Each player</option>
              <option value="none">None</option>
            </SelectField>
          </div>
          <CheckboxField name="breaks" label="A five-minute break each hour" defaultChecked />
          {hasChips ? (
            <CheckboxField
              name="useChips"
              label="Play it with the club’s chips"
              defaultChecked
              hint={
                <>
                  You get stacks chip by chip, and colour-ups in ten-minute breaks.{' '}
                  <Link to="/admin/structures/chips">Change the set</Link>
                </>
              }
            />
          ) : (
            <p className="muted small">
              For a night in person,{' '}
              <Link to="/admin/structures/chips">enter the club’s chip set</Link> to get stacks and
              colour-ups too.
            </p>
          )}
          <div className="row">
            <SubmitButton variant={made ? 'secondary' : 'primary'}>Generate levels</SubmitButton>
          </div>
        </ActionForm>
      </Panel>
      {made?.plan && <StackPanel {...made} plan={made.plan} onChoose={generateFor} />}
      {made && (
        <StructureEditor
          key={JSON.stringify(made)}
          field={made.field}
          initial={{
            ...made.structure,
            name: `${made.wishes.entries} players, ${roughMinutes(made.wishes.minutes)}`,
          }}
        />
      )}
    </>
  );
}
