import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { calendarOf, importResults, type Imported } from '../../../club/seasons/imports';
import { holderOf, type Holder, type NameChoice } from '../../../club/seasons/match-names';
import { ifStandingsAsShown } from '../../../club/seasons/preview';
import { listPeople } from '../../../db/seasons/imports';
import { DATE_ORDERS, RESULT_COLUMN_USES, SCORE_SOURCES } from '../../../files/results/choices';
import { readResults, type SheetOptions } from '../../../files/results/read-results';
import { requireAdmin } from '../../http/access/guards.server';
import { checkboxField } from '../../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import type { FormRefusal } from '../../http/forms/refusal';
import { columnsField, sheetBytes, sheetSource } from '../../http/forms/sheet-fields.server';
import { requireSeason } from '../load.server';
import { previewAnswer, shownBy, unsaved } from '../manage/confirm.server';
import { SEASON_PROBLEMS } from '../manage/refusals';

export interface ImportPlan extends Pick<Imported, 'nights' | 'names'> {
  notes: string[];
  /** To choose from for any name. Empty in a club too large to list. */
  people: Holder[];
}

export interface ImportAnswer extends FormRefusal {
  sheet: SheetOptions & { problems?: string[]; plan?: ImportPlan };
}

const MOST_LISTED = 300;

/** Each is the sheet's name, a player's id and a new guest's name, parted by tabs. */
const names = z
  .array(z.string())
  .catch([])
  .transform((sent) =>
    sent.flatMap((choice): NameChoice[] => {
      const [name, playerId, guestName] = choice.split('\t');
      return name ? [{ name, ...(playerId ? { playerId } : { guestName }) }] : [];
    }),
  );

const schema = sheetSource.extend({
  columns: columnsField(RESULT_COLUMN_USES),
  scoreFrom: z.enum(SCORE_SOURCES).optional().catch(undefined),
  dateOrder: z.enum(DATE_ORDERS).optional().catch(undefined),
  day: z.iso.date().optional().catch(undefined),
  marksPlayed: checkboxField,
  names,
});

export async function submitImport(
  args: ActionFunctionArgs,
): Promise<RefusedForm | ImportAnswer | Response> {
  const { id: adminId } = await requireAdmin(args);
  const season = await requireSeason(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const source = await sheetBytes(form.value);
  if (!source) return form.refuse({ file: 'Choose a file that has results in it, or paste them.' });

  const reading = readResults(source.bytes, calendarOf(season), form.value);
  const options = { tabs: reading.tabs, columns: reading.columns };
  const refused = (problems: string[]): ImportAnswer => ({
    ...unsaved(form),
    sheet: { ...options, problems },
  });
  if (!reading.ok) return refused(reading.problems);

  const by = { adminId, seasonId: season.id };
  const done = await ifStandingsAsShown(args.context, shownBy(form), (work) =>
    importResults(work, by, reading.nights, form.value.names),
  );
  if (done.ok) return redirect(`/admin/seasons/${season.id}`);
  if (done.refusal === 'invalid') return refused(Object.values(done.problems));
  if (done.refusal !== 'standings-changed') return form.refuse(SEASON_PROBLEMS[done.refusal]);

  const people = await listPeople(args.context.db.sql);
  const plan = {
    ...done.tried,
    notes: [...source.notes, ...reading.notes],
    people: people.length > MOST_LISTED ? [] : people.map(holderOf),
  };
  const answer = done.tried.importId === null ? unsaved(form) : previewAnswer(form, done);
  return { ...answer, sheet: { ...options, plan } };
}
