/** Reads one table of results, and accounts for every row and column that it does not use. */
import { nightTitle, type NightLabel, type SheetNight } from '../../engine/seasons/nights';
import { tidyText } from '../../engine/text';
import {
  folded,
  isBlank,
  leftOut,
  lineOf,
  quoted,
  SheetFault,
  someOf,
  textOf,
  type Grid,
} from '../sheets/grid';
import { isFigure, placeIn } from './cells';
import {
  MAX_RESULTS,
  RESULTS_TOO_LONG,
  type Calendar,
  type ResultChoices,
  type ResultColumnUse,
} from './choices';
import { findDate, settleDates } from './dates';
import { namesANight } from './headings';
import { layoutOf } from './layouts/choose';
import type { Layout, WrittenNight } from './layouts/written';
import { GUESSES, readNight, type NightReader } from './night';
import { scoringOf } from './scoring';
import type { Table } from './table';
import { usesOf } from './uses';

export interface TableReading {
  nights: SheetNight[];
  notes: string[];
  problems: string[];
}

export interface Source {
  grid: Grid;
  table: Table;
  /** The name of a workbook's sheet, which may be its night's. */
  tab?: string;
}

const MAX_NIGHTS = 500;
const MAX_LABEL_LENGTH = 80;

export function readTable(
  source: Source,
  choices: ResultChoices,
  calendar: Calendar,
): TableReading {
  const { grid, table } = source;
  const uses = usesOf(table, choices.columns);
  const layout = layoutOf(table, uses);
  if (layout.nights.length > MAX_NIGHTS)
    throw new SheetFault(`Import at most ${MAX_NIGHTS} nights at a time.`);
  const played = layout.nights.filter(({ results }) => results.length > 0);
  if (played.flatMap(({ results }) => results).length > MAX_RESULTS)
    throw new SheetFault(RESULTS_TOO_LONG);
  const problems = new Set(spills(grid, table));
  const guesses = new Map<keyof typeof GUESSES, Set<string>>();
  const scoring = scoringOf(layout, table, choices);
  const reader: NightReader = {
    scoreFrom: scoring.from,
    marksPlayed: choices.marksPlayed ?? false,
    guess: (kind, where) => guesses.set(kind, (guesses.get(kind) ?? new Set<string>()).add(where)),
    attempt(where, read) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof SheetFault)) throw error;
        problems.add(`${where}: ${error.message}.`);
        return undefined;
      }
    },
  };

  const [only] = played;
  if (only && played.length === 1 && !dateOf(only)) dateSingleNight(only, source, choices);
  const dates = settleDates(
    played.flatMap((night) => dateOf(night) ?? []),
    calendar,
    choices.dateOrder,
  );
  const seen = new Map<string, number>();
  const labelOf = (night: WrittenNight): NightLabel => {
    const date = dateOf(night);
    const day = date && dates.dayOf(date);
    if (!day && (date || !isBlank(night.date))) {
      throw new SheetFault(
        `${quoted(date?.text ?? night.date)} is not a date, such as 2027-01-31 or 31 Jan 2027`,
      );
    }
    const words = isBlank(night.date)
      ? (date?.rest ?? night.label)
      : (findDate(night.label)?.rest ?? night.label) || date?.rest;
    const name = tidyText(words ?? '').slice(0, MAX_LABEL_LENGTH);
    if (!day && !name) throw new SheetFault('its night has no date');
    const title = nightTitle({ day, name });
    const times = (seen.get(title) ?? 0) + 1;
    seen.set(title, times);
    return { day, name: times > 1 ? `${name} (game ${times})`.trim() : name };
  };
  const unplayed = new Set(layout.nights);
  const nights = played.flatMap((written) => {
    const label = reader.attempt(written.where, () => labelOf(written));
    const night = label && readNight(written, label, reader);
    if (night) unplayed.delete(written);
    return night ?? [];
  });

  const sized = uses.includes('entries') || played.some(({ entries }) => !isBlank(entries));
  const notes = [
    ...scoring.notes,
    ...dates.notes,
    ...(sized || scoring.from === 'points'
      ? []
      : ['No column gives the entries, so each field was counted from its results.']),
    ...[...guesses].map(([kind, places]) => `${GUESSES[kind]}: ${someOf([...places], 5)}.`),
    ...leftOut(
      'Nights with no results',
      [...unplayed].map(({ label, date }) => quoted(label || date)),
    ),
    ...leftOut(
      'Rows that hold no result',
      layout.unused.map((row) => `${row.number} ${quoted(lineOf(row))}`),
    ),
    ...leftOut('Columns', unusedColumns(table, uses, layout, scoring.from)),
  ];
  return { nights, notes, problems: [...problems] };
}

const dateOf = ({ date, label }: WrittenNight) => findDate(isBlank(date) ? label : date);

function dateSingleNight(
  night: WrittenNight,
  { table, tab }: Source,
  { day }: ResultChoices,
): void {
  if (!isBlank(night.date)) return;
  if (day) night.date = day;
  else if (!night.label && namesANight(tab)) night.label = textOf(tab);
  else if (!night.label) {
    throw new SheetFault(
      table.headings.some((heading) => /\b(played|games|events|total)\b/.test(folded(heading)))
        ? 'These look like standings, and not like the results of each night. To carry the totals over as one night, give it a date.'
        : 'The sheet does not say which night this is. Add a column headed "Date", or give the night’s date.',
    );
  }
}

/** An unquoted comma, as in Smith, Bob, would move every later cell of its row along. */
function spills({ separator }: Grid, { headings, body }: Table): string[] {
  if (!separator || headings.length === 0) return [];
  return body
    .filter(({ cells }) =>
      cells.slice(headings.length).some((cell) => placeIn(cell) ?? isFigure(cell)),
    )
    .map(
      ({ number }) =>
        `Row ${number}: it has more cells than the header. Put quotation marks round any cell with a ${separator} in it.`,
    );
}

function unusedColumns(
  table: Table,
  uses: ResultColumnUse[],
  { kind }: Layout,
  from: string,
): string[] {
  const beside: ResultColumnUse[] = uses.includes('player')
    ? ['place', 'date', 'event', 'entries', 'multiplier']
    : [];
  const idle = [
    'unused',
    ...(kind === 'grid' ? ['points', 'knockouts', ...beside] : []),
    ...(from === 'points' ? ['multiplier'] : []),
  ];
  return uses.flatMap((use, column) => {
    if (!idle.includes(use) || table.body.every(({ cells }) => isBlank(cells[column]))) return [];
    return table.headings[column] ? quoted(table.headings[column]) : `number ${column + 1}`;
  });
}
