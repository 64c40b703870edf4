/** An event's settings in its row. Each has a column of its own name, unless it is listed here. */
import { DateTime } from 'luxon';
import { comingDays, type Day } from '../../engine/event/flights';
import { NO_REBUYS, REBUY_FIELDS, rebuysOf, type RebuyTerms } from '../../engine/event/rebuys';
import { rulesOf, type EventTerms, type Rules } from '../../engine/event/rules';
import { DECLARATIONS, type EventSettings, type Setting } from '../../engine/event/settings';
import type { AnteKind } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import type { PrizePlan } from '../../engine/prizes/plan';
import type { Stage } from '../../engine/structures/structure';
import { SECOND_MS, type Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';
import { writeAdmission } from './admission';

const COLUMNS: Partial<Record<Setting, string>> = {
  format: 'eventFormat',
  structureId: 'blindStructureId',
  buyInCents: 'buyIn',
  feeCents: 'entryFee',
  bountyCents: 'bounty',
};
const STORED_APART: Setting[] = [
  ...REBUY_FIELDS,
  'guaranteeCents',
  'guaranteedSeats',
  'prizes',
  'passwordHash',
  'guestIds',
];
const IN_COLUMNS = DECLARATIONS.filter(([setting]) => !STORED_APART.includes(setting)).map(
  ([setting, { unit }]) => ({
    setting,
    column: COLUMNS[setting] ?? setting,
    inCredits: unit === 'credits',
    isFactor: unit === 'factor',
  }),
);

/** The settings that anybody may read. */
export type PublicSettings = Omit<EventSettings, 'passwordHash' | 'guestIds'>;

/** The whole row of `tournaments`. */
export interface TermsRow {
  levels: Stage[];
  anteKind: AnteKind;
  prizePlan: PrizePlan;
  guaranteed: string;
  rebuyTerms: RebuyTerms | null;
  days: Day[] | null;
}

export function termsOf(row: TermsRow): EventTerms<PublicSettings> {
  const { levels, anteKind, prizePlan: plan } = row;
  const stored = Object.fromEntries(
    IN_COLUMNS.map(({ setting, column, inCredits, isFactor }) => {
      const value: unknown = row[column as keyof TermsRow];
      if (isFactor) return [setting, Number(value)];
      return [setting, inCredits ? toCents(value as string) : value];
    }),
  ) as PublicSettings;
  const guaranteeCents = toCents(row.guaranteed);
  const inSeats = plan.kind === 'seats' && guaranteeCents % plan.seatCostCents === 0;
  const settings: PublicSettings = {
    ...stored,
    ...(row.rebuyTerms ?? NO_REBUYS),
    // A sit-and-go's row has its size as its minimum, and a start once it has been given one.
    ...(stored.type === 'SNG' && { minPlayers: 2, startsAt: null }),
    guaranteeCents: inSeats ? 0 : guaranteeCents,
    guaranteedSeats: inSeats ? guaranteeCents / plan.seatCostCents : 0,
    prizes: plan.kind === 'seats' ? { kind: 'standard' } : plan,
  };
  const dayStarts = row.days?.map(({ startsAt }) => startsAt);
  return { settings, structure: { levels, anteKind }, plan, guaranteeCents, dayStarts };
}

/** The terms that would make this event again, and its start as it was planned. */
export async function readTerms(
  sql: Sql,
  id: string,
): Promise<EventTerms & { scheduledAt: Date | null }> {
  const [found] = await sql<
    (TermsRow & Pick<EventSettings, 'passwordHash' | 'guestIds'> & { scheduledAt: Date | null })[]
  >`
    select t.*,
      (select password_hash from private.event_passwords where tournament_id = t.id) as password_hash,
      case when t.guests_only then to_json(array(
        select user_id from private.event_guests where tournament_id = t.id order by 1)) end as guest_ids
    from tournaments t where t.id = ${id}`;
  const { passwordHash, guestIds, scheduledAt, ...row } = must(found, 'the event exists');
  const terms = termsOf(row);
  return { ...terms, settings: { ...terms.settings, passwordHash, guestIds }, scheduledAt };
}

export async function readRules(sql: Sql, id: string): Promise<Rules> {
  const [found] = await sql<(TermsRow & { timeZone: string })[]>`
    select t.*, club.time_zone from tournaments t, club where t.id = ${id}`;
  const row = must(found, 'the event exists');
  return rulesOf(termsOf(row), DateTime.now().setZone(row.timeZone).offset);
}

export async function insertEvent(tx: Sql, terms: EventTerms): Promise<string> {
  const columns = { ...columnsOf(tx, terms), scheduledAt: terms.settings.startsAt };
  const [made] = await tx<{ id: string }[]>`insert into tournaments ${tx(columns)} returning id`;
  await writeAdmission(tx, must(made).id, terms.settings);
  return must(made).id;
}

export async function updateEvent(tx: Sql, id: string, terms: EventTerms): Promise<void> {
  const start = tx`${terms.settings.startsAt}::timestamptz`;
  await tx`
    update tournaments set ${tx(columnsOf(tx, terms))},
      scheduled_at = case when starts_at = ${start} then scheduled_at else ${start} end
    where id = ${id}`;
  await tx`delete from private.event_passwords where tournament_id = ${id}`;
  await tx`delete from private.event_guests where tournament_id = ${id}`;
  await writeAdmission(tx, id, terms.settings);
}

function columnsOf(sql: Sql, { settings, structure, plan, guaranteeCents, dayStarts }: EventTerms) {
  const { type, startsAt, lateRegSeconds } = settings;
  const rebuys = rebuysOf(settings);
  const lateRegEnd = startsAt && new Date(startsAt.getTime() + lateRegSeconds * SECOND_MS);
  return {
    ...Object.fromEntries(
      IN_COLUMNS.map(({ setting, column, inCredits }) => [
        column,
        inCredits ? fromCents(settings[setting] as Cents) : settings[setting],
      ]),
    ),
    minPlayers: type === 'SNG' ? must(settings.maxPlayers) : settings.minPlayers,
    rebuyTerms: rebuys && sql.json({ ...rebuys }),
    laterStarts: sql.json(settings.laterStarts),
    days: dayStarts ? sql.json(comingDays(dayStarts).map((day) => ({ ...day }))) : null,
    guaranteed: fromCents(guaranteeCents),
    prizePlan: sql.json(plan),
    levels: sql.json(structure.levels.map((stage) => ({ ...stage }))),
    anteKind: structure.anteKind,
    lateRegUntil: lateRegSeconds > 0 ? lateRegEnd : null,
    hasPassword: settings.passwordHash !== null,
    guestsOnly: settings.guestIds !== null,
    overdue: false,
  };
}
