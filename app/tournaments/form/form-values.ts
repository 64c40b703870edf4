/** The event form as text, the way it stands in the browser and is posted. */
import type { NamedMember } from '../../../db/members/search';
import type { TemplateTerms } from '../../../db/templates/template';
import { CREDITS_PROBLEMS, formatCredits, parseCredits } from '../../../engine/credits';
import {
  DEFAULTS,
  PLAIN_SETTINGS,
  SETTINGS,
  type EventSettings,
  type Setting,
  type SettingsProblems,
} from '../../../engine/event/settings';
import type { Unit } from '../../../engine/event/values';
import type { PrizePlan } from '../../../engine/prizes/plan';
import type { Structure } from '../../../engine/structures/structure';
import type { Cents } from '../../../engine/units';
import { typedDecimal, typedFactor, typedWhole } from '../../ui/format/typed-number';
import { laterStartValues, typedLaterStarts } from './later-starts';

/** A box that is ticked has a value, and one that is not has none. */
export type FormValues = Partial<Record<string, string>>;

export interface StructureChoice extends Structure {
  id: string;
  name: string;
}

export interface TargetChoice {
  id: string;
  name: string;
  costCents: Cents;
  /** Null for a template or a sit-and-go. */
  startsAt: number | null;
  template: boolean;
  /** The numbers of those that a seat could be for. */
  flights: number[];
}

export interface EventFormData {
  values: FormValues;
  guests: NamedMember[];
  structures: StructureChoice[];
  targets: TargetChoice[];
  seasons: { id: string; name: string }[];
  /** What it starts from has a password, which an empty field keeps. */
  hasPassword: boolean;
  priceFixed: boolean;
  /** Only for a form that edits. */
  revision?: string;
}

/** Stands for a structure's id, in the choice that keeps the levels which an event has copied. */
export const KEPT_LEVELS = '00000000-0000-0000-0000-000000000000';

/** A setting in seconds is typed in minutes, and any other has a field of its own name. */
export function fieldOf(setting: Setting): string {
  return SETTINGS[setting].unit === 'minutes' ? setting.replace('Seconds', 'Minutes') : setting;
}

export function termsValues(terms: Omit<TemplateTerms, 'name' | 'structureId'>): FormValues {
  const { prizes } = terms;
  const values = PLAIN_SETTINGS.map(([setting, { unit }]) => {
    const value = (terms as Partial<EventSettings>)[setting] as string | number | boolean | null;
    if (unit === 'flag') return [setting, ticked(value === true)];
    // An empty field stands for the default, which for most is nothing.
    if (!value && !(DEFAULTS as Partial<EventSettings>)[setting]) return [fieldOf(setting), ''];
    if (unit === 'credits') return [setting, formatCredits(Number(value)).replaceAll(',', '')];
    return [fieldOf(setting), String(unit === 'minutes' ? Number(value) / 60 : value)];
  });
  return {
    ...(Object.fromEntries(values) as FormValues),
    ...laterStartValues(terms.laterStarts),
    prizes: prizes.kind,
    sharePaid: String(prizes.kind === 'share-paid' ? prizes.percent : 15),
    percentages:
      prizes.kind === 'percentages'
        ? prizes.basisPoints.map((share) => share / 100).join(', ')
        : '50, 30, 20',
    locked: ticked(terms.passwordHash !== null),
    guestsOnly: ticked(terms.guestIds !== null),
  };
}

/** Each setting by itself, or its default if it is empty or wrong. The caller adds who may enter. */
export function readValues(values: FormValues): {
  terms: TemplateTerms;
  problems: SettingsProblems;
} {
  const { startsAt: _none, ...usual } = DEFAULTS;
  const terms: TemplateTerms = { ...usual, name: '', structureId: '' };
  const problems: SettingsProblems = {};
  for (const [setting, { unit, schema }] of PLAIN_SETTINGS) {
    const text = values[fieldOf(setting)];
    const cents = unit === 'credits' && text?.trim() ? parseCredits(text) : null;
    const read = schema.safeParse(cents?.ok ? cents.cents : typedValue(unit, text));
    if (read.success) Object.assign(terms, { [setting]: read.data });
    else
      problems[setting] =
        cents?.ok === false ? CREDITS_PROBLEMS[cents.refusal] : read.error.issues[0]?.message;
  }
  const laterStarts = typedLaterStarts(values);
  if (laterStarts) terms.laterStarts = laterStarts;
  else problems.laterStarts = 'Give each flight, and the final day, a day and a time.';
  const prizes = typedPlan(values);
  if (prizes) terms.prizes = prizes;
  else
    problems.prizes =
      values.prizes === 'share-paid'
        ? 'Enter a percentage such as 15.'
        : 'Enter shares such as 50, 30, 20.';
  return { terms, problems };
}

/** What cannot be read stays text, for the setting's schema to refuse. */
function typedValue(unit: Unit, text: string | undefined): unknown {
  if (unit === 'flag') return text !== undefined;
  if (!text?.trim()) return undefined;
  if (unit === 'list') return text.split(',');
  if (unit === 'whole') return typedWhole(text) ?? text;
  if (unit === 'factor') return typedFactor(text) ?? text;
  // `1:30` is refused here: it could be an hour and a half.
  const minutes = unit === 'minutes' ? typedDecimal(text) : null;
  return minutes === null ? text : Math.round(minutes * 60);
}

function ticked(on: boolean): string | undefined {
  return on ? 'on' : undefined;
}

/** Null when the numbers cannot be read. Whether they add up is for `planProblem` to say. */
export function typedPlan(values: FormValues): Exclude<PrizePlan, { kind: 'seats' }> | null {
  const { prizes: kind, sharePaid = '', percentages = '' } = values;
  if (kind === 'winner-takes-all') return { kind };
  if (kind === 'share-paid') {
    const percent = typedDecimal(sharePaid.replace('%', ''));
    return percent === null ? null : { kind, percent };
  }
  if (kind !== 'percentages') return { kind: 'standard' };

  // In "50,30,20" the commas part the shares, and in "62,5 37,5" they are decimal marks.
  const parted = percentages
    .replaceAll('%', ' ')
    .trim()
    .split(/,?[\s;/]+/);
  const shares = (parted.length === 1 ? parted.join().split(',') : parted).map(typedDecimal);
  if (!shares.every((share) => share !== null)) return null;
  return { kind, basisPoints: shares.map((share) => Number((share * 100).toFixed(6))) };
}
