/** Checks an event's settings against each other, and against the rest of the room. */
import { isDeepStrictEqual } from 'node:util';
import { findTicketSeason } from '../../db/credits/tickets';
import { findEntrants } from '../../db/play/entrants';
import type { Sql } from '../../db/pool';
import { findSeason } from '../../db/seasons/season';
import { readClub } from '../../db/settings/club';
import { findStructure } from '../../db/structures/structures';
import { countFlights } from '../../db/tournaments/flights';
import type { Listing } from '../../db/tournaments/listing';
import { feeds, holdTarget, listSatellites } from '../../db/tournaments/satellites';
import { formatCredits, MAX_CENTS } from '../../engine/credits';
import { settingsProblems } from '../../engine/event/checks';
import { costOf } from '../../engine/event/cost';
import { dayStarts } from '../../engine/event/day-starts';
import { comingDays, flightsOf, flightStart } from '../../engine/event/flights';
import { isInPerson } from '../../engine/event/format';
import { scheduleProblems } from '../../engine/event/format-checks';
import type { EventTerms } from '../../engine/event/rules';
import {
  DECLARATIONS,
  eventSchema,
  type EventInput,
  type EventSettings,
  type Setting,
  type SettingsProblems,
} from '../../engine/event/settings';
import { fieldProblems, invalid, type Checked } from '../../engine/outcome';
import type { PrizePlan } from '../../engine/prizes/plan';
import { DAY_MS, MINUTE_MS, type Cents } from '../../engine/units';

/** A form gives the start to the minute, so "now" is a little in the past when it arrives. */
const START_GRACE_MS = MINUTE_MS;
const FURTHEST_START_MS = 5 * 366 * DAY_MS;

/** `old` is the event that these settings replace, if there is one. */
export async function checkTerms(
  tx: Sql,
  input: EventInput,
  old?: EventTerms & { id: string },
): Promise<Checked<Setting, { terms: EventTerms }>> {
  const parsed = eventSchema.safeParse(input);
  if (!parsed.success) return fieldProblems(parsed.error);
  const settings = parsed.data;
  if (settings.type === 'SNG') settings.maxPlayers ??= settings.seatsPerTable;
  const { startsAt, targetId, guaranteedSeats } = settings;

  const problems = settingsProblems(settings);
  const untilStartMs = startsAt ? startsAt.getTime() - Date.now() : 0;
  // An in-person event waits for its director, who may still be changing it at the door.
  const waits = isInPerson(settings) && isDeepStrictEqual(startsAt, old?.settings.startsAt);
  if (untilStartMs < -START_GRACE_MS && !waits) problems.startsAt ??= 'That start is in the past.';
  if (untilStartMs > FURTHEST_START_MS) problems.startsAt ??= 'That start is over five years away.';
  const structure = await findStructure(tx, settings.structureId);
  if (!structure) problems.structureId = 'There is no such blind structure.';

  // A season that has been deleted since leaves the draw to chance.
  const { seedSeasonId: seasonId } = settings;
  if (seasonId && seasonId !== old?.settings.seedSeasonId && !(await findSeason(tx, seasonId))) {
    problems.seedSeasonId ??= 'There is no such season.';
  }
  const starts = await planDays(tx, settings, old);
  if (starts && structure && !problems.laterStarts && !problems.flightLevels) {
    Object.assign(problems, scheduleProblems(settings, structure, starts));
  }

  let plan: PrizePlan = settings.prizes;
  let { guaranteeCents } = settings;
  if (targetId && !problems.targetId) {
    const kept = targetId === old?.settings.targetId;
    const target = await checkTarget(tx, {
      id: old?.id,
      targetId,
      startsAt,
      kept,
      flight: settings.targetFlight,
    });
    if (target.ok) {
      plan = { kind: 'seats', seatCostCents: target.seatCostCents };
      guaranteeCents += guaranteedSeats * target.seatCostCents;
    } else Object.assign(problems, target.problems);
  }
  if (guaranteeCents > MAX_CENTS) problems.guaranteedSeats = 'That guarantee is too large.';
  if (!structure || Object.keys(problems).length > 0) return invalid(problems);
  const { levels, anteKind } = structure;
  return {
    ok: true,
    terms: { settings, structure: { levels, anteKind }, plan, guaranteeCents, dayStarts: starts },
  };
}

/** An edit that leaves the starts alone keeps their moments, also after a delay past midnight. */
async function planDays(
  tx: Sql,
  { format, startsAt, laterStarts }: EventSettings,
  old?: EventTerms,
): Promise<number[] | undefined> {
  if (format !== 'flights' || !startsAt) return undefined;
  const same = isDeepStrictEqual(
    [old?.settings.startsAt, old?.settings.laterStarts],
    [startsAt, laterStarts],
  );
  if (same && old?.dayStarts) return old.dayStarts;
  return dayStarts(startsAt.getTime(), laterStarts, (await readClub(tx)).timeZone);
}

/** A satellite that has `kept` its target may be edited, whatever has become of that. */
export async function checkTarget(
  tx: Sql,
  satellite: {
    id?: string;
    targetId: string;
    flight: number | null;
    startsAt: Date | null;
    kept?: boolean;
  },
): Promise<Checked<'targetId', { seatCostCents: Cents }>> {
  const refused = (problem: string) => invalid({ targetId: problem });
  const target = await holdTarget(tx, satellite.targetId);
  if (!target) return refused('There is no such event.');
  if (satellite.id && (await feeds(tx, target.id, satellite.id))) {
    return refused('That target leads back to this satellite.');
  }
  const seatCostCents = costOf(target);
  const { days } = target;
  const flights = days ? flightsOf(days) : [];
  if ((satellite.flight ?? 0) > flights.length && !satellite.kept) {
    return refused(
      days ? `That target has only ${flights.length} flights.` : 'That target has no flights.',
    );
  }
  const day = flights[(satellite.flight ?? 0) - 1] ?? flights.at(-1);
  if (target.endedAt !== null || (day ? day.state !== 'coming' : target.status !== 'registering')) {
    if (satellite.kept) return { ok: true, seatCostCents };
    return refused(target.endedAt ? 'That target has ended.' : 'That target has already started.');
  }
  if (
    satellite.startsAt &&
    ((day ?? target).startsAt ?? Infinity) <= satellite.startsAt.getTime()
  ) {
    return refused('The target must start after its satellite.');
  }
  if (target.recordedOnly) return refused('That target is only recorded, so it takes no tickets.');
  if (seatCostCents === 0) return refused('That target is free, so a seat in it has no cost.');
  return { ok: true, seatCostCents };
}

/** What an edit would break for those who have registered, or who hold or play for a seat. */
export async function changeProblems(
  sql: Sql,
  event: Listing,
  old: EventTerms,
  next: EventTerms,
): Promise<SettingsProblems> {
  const { settings } = next;
  const problems: SettingsProblems = {};
  const season = await findTicketSeason(sql, event.id);
  const satellites = (await listSatellites(sql, event.id)).filter(
    ({ status }) => status !== 'cancelled',
  );
  const satellite = satellites.at(-1);
  if (costOf(settings) !== costOf(event)) {
    if (season)
      problems.buyInCents = `The price is fixed, because ${season} has awarded tickets at it.`;
    if (satellite)
      problems.buyInCents = `The price is fixed, because ${satellite.name} awards seats at it.`;
  }
  if (settings.recordedOnly && !event.recordedOnly && (season ?? satellite))
    problems.recordedOnly =
      'Tickets to this event have been promised, so it is played for credits.';
  const late = satellites.findLast(({ startsAt, targetFlight }) => {
    const start = next.dayStarts
      ? flightStart(comingDays(next.dayStarts), targetFlight)
      : settings.startsAt?.getTime();
    return (start ?? Infinity) <= (startsAt ?? 0);
  });
  if (late) problems.startsAt = `This event must start after its satellite, ${late.name}.`;
  if (event.entries === 0) return problems;

  for (const [setting, { fixed }] of DECLARATIONS) {
    if (fixed && !isDeepStrictEqual(settings[setting], old.settings[setting])) {
      problems[setting] = 'This is fixed, because players have registered.';
    }
  }
  const kept = settings.laterStarts.length;
  const dropped = (await countFlights(sql, event.id)).find(({ flight }) => flight > kept);
  if (dropped) problems.laterStarts = `Players have registered for flight ${dropped.flight}.`;
  if (next.guaranteeCents < old.guaranteeCents) {
    problems[guaranteeSetting(settings)] =
      `Players have registered for a guarantee of ${formatCredits(old.guaranteeCents)}, so it can only rise.`;
  }
  if ((settings.maxPlayers ?? Infinity) < event.entries) {
    problems.maxPlayers = `${event.entries} players have already registered.`;
  }
  if (!settings.tokenPlay && (await findEntrants(sql, [event.id])).some(({ byToken }) => byToken)) {
    problems.tokenPlay = 'Players have registered by token. Unregister them first.';
  }
  return problems;
}

/** The one in which this event's guarantee is given. */
export function guaranteeSetting({
  type,
  guaranteeCents,
}: Pick<EventSettings, 'type' | 'guaranteeCents'>): Setting {
  return type === 'SATELLITE' && guaranteeCents === 0 ? 'guaranteedSeats' : 'guaranteeCents';
}
