import { z } from 'zod';
import type { ClubServices } from '../../../club/command';
import {
  calendarOf,
  importResults,
  NIGHT_FATES,
  takeBackImport,
  type Imported,
} from '../../../club/seasons/imports';
import type { Holder } from '../../../club/seasons/match-names';
import { ifStandingsAsShown, previewOf } from '../../../club/seasons/preview';
import type { ActOnSeason } from '../../../club/seasons/save';
import { listImportedNights, listResultImports } from '../../../db/seasons/imports';
import { RESULT_COLUMN_USES, SCORE_SOURCES } from '../../../files/results/choices';
import { readResults } from '../../../files/results/read-results';
import { badFields } from '../../http/api/errors';
import { hyphenated } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { count, id, iso, time } from '../../http/api/values';
import { SEASON_PROBLEMS } from '../manage/refusals';
import { actOn, UNLESS_OPEN } from './acting';
import { digestField, previewJson, previewShape, STANDINGS_CHANGED } from './preview';
import { requireSeason } from './shapes';

const sheetShape = z.strictObject({
  text: z.string().describe('The sheet, as CSV, tab-separated text or JSON.'),
  columns: z
    .array(z.enum(RESULT_COLUMN_USES).nullable())
    .max(100)
    .optional()
    .describe('What each column holds. Null goes by its heading.'),
  score_from: z.enum(SCORE_SOURCES).optional(),
  date_order: z.enum(['day_first', 'month_first']).optional(),
  day: z.iso.date().optional().describe('For a sheet of one night that gives no date.'),
  marks_played: z
    .boolean()
    .optional()
    .describe('An x, no points or no place means that they played.'),
  names: z
    .array(
      z.strictObject({
        name: z.string().max(100),
        player_id: id.optional(),
        guest_name: z.string().max(100).optional(),
      }),
    )
    .optional()
    .describe('Whose a name of the sheet is. Any other that is nobody’s own becomes a guest.'),
});

const nightShape = z.object({ name: z.string(), day: z.iso.date().nullable(), entries: count });
const holderShape = z.object({
  player_id: id.nullable().describe('Null for a new guest.'),
  name: z.string(),
  guest: z.boolean(),
});
const planShape = z.object({
  notes: z.array(z.string()).describe('Every guess, and whatever was left out.'),
  nights: z.array(
    nightShape.extend({ fate: z.enum(NIGHT_FATES).describe('Only a `new` one is imported.') }),
  ),
  names: z.array(z.object({ name: z.string(), holder: holderShape, alike: z.array(holderShape) })),
});

/** Reads the sheet, and gives the command that imports it. */
async function prepare({ db }: ClubServices, by: ActOnSeason, body: z.output<typeof sheetShape>) {
  const reading = readResults(
    new TextEncoder().encode(body.text),
    calendarOf(await requireSeason(db.sql, by.seasonId)),
    {
      columns: body.columns?.map((use) => use ?? undefined),
      scoreFrom: body.score_from,
      dateOrder: body.date_order && hyphenated(body.date_order),
      day: body.day,
      marksPlayed: body.marks_played,
    },
  );
  if (!reading.ok) throw badFields({ text: reading.problems.join(' ') });
  const choices = body.names?.map(({ name, player_id, guest_name }) => ({
    name,
    playerId: player_id,
    guestName: guest_name,
  }));
  return {
    notes: reading.notes,
    act: (work: ClubServices) => importResults(work, by, reading.nights, choices),
  };
}

function planJson({ nights, names }: Imported, notes: string[]): z.input<typeof planShape> {
  const json = (holder: Holder) => ({ ...holder, player_id: holder.playerId });
  return {
    notes,
    nights,
    names: names.map(({ name, holder, alike }) => ({
      name,
      holder: json(holder),
      alike: alike.map(json),
    })),
  };
}

export const importOperations = [
  operation({
    id: 'previewResultImport',
    method: 'POST',
    path: '/seasons/{id}/imports/preview',
    summary: 'What importing a sheet of past results would do',
    access: 'club',
    body: sheetShape,
    answer: planShape.extend(previewShape.shape),
    refusals: UNLESS_OPEN,
    async run({ context, body, ...call }) {
      const { notes, act } = await prepare(context, actOn(call), body);
      const done = await previewOf(context, act);
      if (done.ok) return { ...planJson(done.tried, notes), ...previewJson(done.preview) };
      if (done.refusal === 'invalid') throw badFields(done.problems);
      return done;
    },
  }),

  operation({
    id: 'importResults',
    method: 'POST',
    path: '/seasons/{id}/imports',
    summary: 'Import past results',
    description:
      'A night that the season has is left alone, so a repeat doubles nothing. No credits move.',
    access: 'club',
    body: sheetShape.extend({ digest: digestField }),
    answer: planShape.extend({ id: id.nullable().describe('Null if no night was new.') }),
    refusals: { ...UNLESS_OPEN, ...STANDINGS_CHANGED },
    async run({ context, body, ...call }) {
      const { notes, act } = await prepare(context, actOn(call), body);
      const done = await ifStandingsAsShown(context, body.digest, act);
      if (done.ok) return { ...planJson(done, notes), id: done.importId };
      if (done.refusal === 'invalid') throw badFields(done.problems);
      return done;
    },
  }),

  operation({
    id: 'listResultImports',
    method: 'GET',
    path: '/seasons/{id}/imports',
    summary: 'A season’s imports with their nights, the latest first',
    access: 'room',
    answer: z.object({
      imports: z.array(
        z.object({
          id,
          created_at: time,
          results: count,
          nights: z.array(nightShape.extend({ multiplier: z.number(), counts: z.boolean() })),
        }),
      ),
    }),
    async run({ context: { db }, params }) {
      const season = await requireSeason(db.sql, params.id);
      const nights = await listImportedNights(db.sql, season.id);
      const imports = (await listResultImports(db.sql, season.id)).map((one) => ({
        ...one,
        created_at: iso(one.at),
        nights: nights.filter(({ importId }) => importId === one.id),
      }));
      return { imports };
    },
  }),

  operation({
    id: 'takeBackResultImport',
    method: 'DELETE',
    path: '/seasons/{id}/imports/{import_id}',
    summary: 'Take an import back',
    access: 'club',
    answer: z.object({ deleted: z.literal(true) }),
    refusals: { ...UNLESS_OPEN, 'no-such-import': SEASON_PROBLEMS['no-such-import'] },
    async run({ context, ...call }) {
      const done = await takeBackImport(context, actOn(call), call.params.import_id);
      return done.ok ? ({ deleted: true } as const) : done;
    },
  }),
];
