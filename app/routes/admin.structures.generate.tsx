import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { DEFAULTS } from '../../engine/event/settings';
import { generateStructure, type Wishes } from '../../engine/structures/generate';
import type { Structure } from '../../engine/structures/structure';
import { requireStaff } from '../http/access/guards.server';
import { checkboxField } from '../http/forms/field-schemas.server';
import { decimalField, wholeField } from '../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { roughMinutes } from '../structures/finish-range';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { CheckboxField, SelectField, TextField } from '../ui/forms/Fields';
import styles from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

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
): Promise<RefusedForm | { wishes: Wishes; structure: Structure }> {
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
