import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { generateStructure, type Wishes } from '../../engine/structures/generate';
import { DEFAULTS } from '../../engine/tournament/rules';
import type { Structure } from '../../engine/tournament/structure';
import { roughMinutes } from '../admin/finish-range';
import { decimalField, wholeField } from '../admin/number-fields.server';
import { requireStaff } from '../auth/guards.server';
import styles from '../components/admin/Layout.module.css';
import { BACK, StructureEditor } from '../components/admin/structures/StructureEditor';
import { checkboxField } from '../forms/field-schemas.server';
import { parseForm, type Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { ActionForm, SubmitButton } from '../ui/ActionForm';
import { CheckboxField, SelectField, TextField } from '../ui/Fields';
import { PageHeader } from '../ui/PageHeader';
import { Panel } from '../ui/Panel';

const schema = z.object({
  entries: wholeField(2, 100_000),
  startingStack: wholeField(100, 1_000_000),
  hours: decimalField(0.25, 24),
  antes: z.enum(['none', 'each', 'big-blind']),
  breaks: checkboxField,
});

export const meta = titled('Generate a structure');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireStaff(args);
  return null;
}

export async function action(
  args: ActionFunctionArgs,
): Promise<Refused | { wishes: Wishes; structure: Structure }> {
  await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { hours, ...rest } = form.value;
  const wishes = { ...rest, minutes: hours * 60 };
  return { wishes, structure: generateStructure(wishes) };
}

export default function GenerateStructure(): ReactElement {
  const fetcher = useFetcher<typeof action>();
  const made = fetcher.data && 'structure' in fetcher.data ? fetcher.data : null;
  return (
    <>
      <PageHeader title="Generate a structure" back={BACK}>
        Say what evening you want, then adjust the levels before you save them.
      </PageHeader>
      <Panel>
        <ActionForm fetcher={fetcher}>
          <div className={styles.fields}>
            <TextField name="entries" label="Players" inputMode="numeric" defaultValue={20} />
            <TextField
              name="startingStack"
              label="Starting stack"
              inputMode="numeric"
              defaultValue={DEFAULTS.startingStack}
            />
            <TextField name="hours" label="Hours" inputMode="decimal" defaultValue={3} />
            <SelectField name="antes" label="Antes" defaultValue="big-blind">
              <option value="big-blind">Big blind</option>
              <option value="each">Each player</option>
              <option value="none">None</option>
            </SelectField>
          </div>
          <CheckboxField name="breaks" label="A five-minute break each hour" defaultChecked />
          <div className="row">
            <SubmitButton variant={made ? 'secondary' : 'primary'}>Generate levels</SubmitButton>
          </div>
        </ActionForm>
      </Panel>
      {made && (
        <StructureEditor
          key={JSON.stringify(made.wishes)}
          field={made.wishes}
          initial={{
            ...made.structure,
            name: `${made.wishes.entries} players, ${roughMinutes(made.wishes.minutes)}`,
          }}
        />
      )}
    </>
  );
}
