import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { createStructure, editStructure } from '../../club/structures/save';
import type { Sql } from '../../db/pool';
import { findStructure, type StoredStructure } from '../../db/structures/structures';
import { structureSchema } from '../../engine/structures/schema';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';
import { draftFrom, readDraft } from './draft';

const schema = z.looseObject({
  name: structureSchema.shape.name,
  anteKind: z.enum(['each', 'big-blind'], 'Choose who pays the antes.'),
});

export async function requireStructure(sql: Sql, id = ''): Promise<StoredStructure> {
  const structure = await findStructure(sql, id);
  if (!structure) throw notFound('blind structure');
  return structure;
}

/** The editor's action. With no id it makes a new structure. */
export async function submitStructure(
  args: ActionFunctionArgs,
  id: string | null,
): Promise<RefusedForm> {
  const admin = await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { name, anteKind } = form.value;
  const { levels, errors } = readDraft(draftFrom(form.value));
  if (Object.keys(errors).length > 0) return form.refuse(errors);

  const sent = { name, anteKind, levels };
  const saved = await (id === null
    ? createStructure(args.context, admin.id, sent)
    : editStructure(args.context, admin.id, id, sent, form.values.revision));
  if (saved.ok) throw redirect('/admin/structures');
  if (saved.refusal === 'invalid') return form.refuse(saved.problems, saved);
  throw notFound('blind structure');
}
