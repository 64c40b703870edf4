import { data } from '@remix-run/node';
import type { z } from 'zod';
import { formatCount } from '../../../engine/number-words';
import { refusePage } from '../refuse-page';
import { hasMoreFieldsThan } from './count-fields';
import { refusalOf, type FollowUp, type FormProblem, type FormRefusal } from './refusal';

/** Well above the longest blind structure, and the longest guest list that the API can set. */
export const MAX_FORM_FIELDS = 20_000;

export type RefusedForm = ReturnType<typeof data<FormRefusal>>;

export interface PostedForm<T> {
  ok: true;
  value: T;
  /** The fields as text, without passwords. */
  values: Partial<Record<string, string>>;
  /** For a refusal that is found later. */
  refuse: (why: FormProblem, followUp?: FollowUp) => RefusedForm;
}

export type ParsedForm<T> = PostedForm<T> | { ok: false; refusal: RefusedForm };

/** Fields reach the schema as strings or files; one whose name ends in `[]`, as a list without it. */
export async function parseForm<S extends z.ZodType>(
  source: Request | FormData,
  schema: S,
): Promise<ParsedForm<z.output<S>>> {
  const form = 'entries' in source ? source : await readForm(source);
  const { values } = refusalOf(form, null);
  const reply = (
    message: string | null,
    errors: Record<string, string>,
    { revision, question }: FollowUp = {},
  ): RefusedForm =>
    data({ refused: true, message, errors, values, revision, question }, { status: 400 });

  // Postgres cannot store this character, and no keyboard types it.
  if ([...form.values()].some((value) => typeof value === 'string' && value.includes('\0'))) {
    return { ok: false, refusal: reply('The form holds a character that is not text.', {}) };
  }

  const result = await schema.safeParseAsync(fieldsOf(form));
  if (result.success) {
    return {
      ok: true,
      value: result.data,
      values,
      refuse: (why, followUp) =>
        typeof why === 'string' ? reply(why, {}, followUp) : reply(null, why, followUp),
    };
  }

  // Reversed, so that each field's first problem is the one that stays.
  const { '': message = null, ...errors } = Object.fromEntries(
    result.error.issues.toReversed().map((issue) => [issue.path.join('.'), issue.message]),
  );
  return { ok: false, refusal: reply(message, errors) };
}

/** A route with no page keeps a refusal's status only in a response of its own. */
export function refusalResponse(refused: RefusedForm): Response {
  return Response.json(refused.data, { ...refused.init });
}

/** In one pass: `getAll` for each field would let a small form cost seconds and gigabytes. */
function fieldsOf(form: FormData): Record<string, unknown> {
  const single = new Map<string, FormDataEntryValue>();
  const lists = new Map<string, FormDataEntryValue[]>();
  for (const [name, value] of form) {
    if (name.endsWith('[]')) {
      const list = lists.get(name.slice(0, -2)) ?? [];
      list.push(value);
      lists.set(name.slice(0, -2), list);
    } else {
      single.set(name, value);
    }
  }
  return { ...Object.fromEntries(single), ...Object.fromEntries(lists) };
}

/** A field costs far more in memory than on the wire, so they are counted before they are parsed. */
export async function readForm(request: Request): Promise<FormData> {
  const type = request.headers.get('Content-Type') ?? '';
  const body = Buffer.from(await request.arrayBuffer().catch(notAForm));
  if (hasMoreFieldsThan(MAX_FORM_FIELDS, type, body)) {
    const limit = formatCount(MAX_FORM_FIELDS);
    throw refusePage(413, 'That form is too large', `A form can have ${limit} fields at most.`);
  }
  return new Response(body, { headers: { 'Content-Type': type } }).formData().catch(notAForm);
}

function notAForm(): never {
  throw refusePage(400, 'That was not a form', 'Go back, load the page again and try once more.');
}
