import {
  comingDays,
  firstOpenFlight,
  isBeforeFinalDay,
  nameOfDay,
  type Day,
} from '../../event/flights';
import type { EventFormat, StageName } from '../../event/format';
import { invariant, must } from '../../invariant';
import { MINUTE_MS } from '../../units';
import { beginLevel, showLevel } from '../clock/blinds';
import { pause } from '../clock/pause';
import type { Entrant } from '../entry';
import { finishIfDecided } from '../hands/between-hands';
import { announceClose, isOverAfterSeating } from '../registration';
import { tellBustOut, tiesWorstFirst } from '../results/bust-outs';
import { cancelAndRefund } from '../results/cancel';
import { playersLeft } from '../results/field';
import { countEntriesAhead, isAhead, turnAway } from '../tables/late-entries';
import { admit, clearTables, drawSeats } from '../tables/seating';
import { tellMilestone, tellPlayer, type FormatPlay, type Tournament } from '../tournament';
import { callQualifiers, dayOf, flightsIn, qualify } from './qualifiers';
import { openStage, waitForStage } from './stages';
import { announceFinalTable, STANDARD } from './standard';

/** A day that the one before has kept waiting starts this long after that one's end. */
const LEAST_GAP_MS = MINUTE_MS;
const OVERDUE_MS = 15 * MINUTE_MS;

/**
 * Starting flights, one after another, feed a final day. Registration stays open until the last
 * flight's late entry ends, and is `closing` whenever a flight must count its entries.
 */
export const FLIGHTS: FormatPlay = {
  ...STANDARD,
  start(t, entrants, wallMs) {
    const days = comingDays(termsOf(t).startsAt.with(0, wallMs));
    t.progress.flights = { days, today: 0, entriesAhead: 0, qualifiedChips: 0, overdue: false };
    t.progress.pause = null;
    openFlight(t, entrants);
  },
  stage,
  isQualifying: (t) => isBeforeFinalDay(flightsIn(t).days),
  lateSeat(t, entrant) {
    dayOf(t, entrant).entries++;
    return STANDARD.lateSeat(t, entrant);
  },
  isTooLateToEnter: isPlayedOut,
  settleEntries(t, unseated) {
    if (today(t).state === 'coming') return openFlight(t, unseated);
    if (isOverAfterSeating(t, unseated)) {
      today(t).state = 'running';
      tellMilestone(t, {
        type: 'flight-closed',
        flight: stage(t).number,
        entries: today(t).entries,
      });
    }
    keepOpenForLaterFlights(t, unseated);
  },
  noteBustOuts(t, entries) {
    const day = today(t);
    for (const tie of tiesWorstFirst(entries, ({ notes }) => notes.lastStack)) {
      day.out += tie.length;
      const [place, flight] = [day.entries - day.out + 1, stage(t).number];
      for (const entry of tie) {
        entry.notes.flightOutOrder = day.out;
        tellPlayer(t, entry);
        tellBustOut(t, entry, { place, provisional: true, tied: tie.length > 1, flight });
      }
    }
  },
  isPlayedOut,
  lastLevel: (t) => (stage(t).stage === 'flight' ? termsOf(t).lastLevel : Infinity),
  tick(t, wallMs) {
    if (!isPlayedOut(t)) return;
    if (today(t).state === 'late-entry') t.progress.registration = 'closing';
    else if (t.tables.handsRunning === 0) endFlight(t, wallMs);
  },
  nextStage(t) {
    const { days, today: index } = flightsIn(t);
    const waiting = today(t).state === 'coming';
    const next = waiting ? index : index + 1;
    const day = days[next];
    return day ? { ...nameOfDay(days, next), startsAt: day.startsAt, waiting } : null;
  },
  setNextStart(t, at) {
    const { days } = flightsIn(t);
    const [next, ...later] = days.filter(({ state }) => state === 'coming');
    const byMs = at - must(next).startsAt;
    must(next).startsAt = at;
    // The days keep their order, so those that it would overtake move by as much.
    if (!later.some(({ startsAt }) => startsAt <= at)) return;
    for (const day of later) {
      day.startsAt += byMs;
      const name = nameOfDay(days, days.indexOf(day));
      tellMilestone(t, { type: 'next-start', ...name, at: day.startsAt });
    }
  },
  beginNextStage(t, wallMs) {
    flightsIn(t).overdue = wallMs - today(t).startsAt > OVERDUE_MS;
    if (stage(t).stage === 'flight') t.progress.registration = 'closing';
    else openFinalDay(t);
  },
};

function termsOf({ rules: { format } }: Tournament): EventFormat & { kind: 'flights' } {
  invariant(format.kind === 'flights', 'the event has flights');
  return format;
}

function today(t: Tournament): Day {
  return must(flightsIn(t).days[flightsIn(t).today]);
}

function stage(t: Tournament): StageName {
  return nameOfDay(flightsIn(t).days, flightsIn(t).today);
}

function isPlayedOut(t: Tournament): boolean {
  if (stage(t).stage !== 'flight' || today(t).state === 'coming') return false;
  const { level, levelClock, levelEndsAt } = t.progress;
  return playersLeft(t) < 2 || (level >= termsOf(t).lastLevel && levelClock >= levelEndsAt);
}

function keepOpenForLaterFlights(t: Tournament, unseated: readonly Entrant[]): void {
  t.progress.registration = firstOpenFlight(flightsIn(t).days) === null ? 'closed' : 'open';
  countEntriesAhead(t, unseated.filter((entrant) => isAhead(t, entrant)).length);
  t.journal.milestone = true;
}

function openFlight(t: Tournament, unseated: readonly Entrant[]): void {
  const { progress, rules } = t;
  const [day, { number: flight }] = [today(t), stage(t)];
  const entrants = unseated.filter((entrant) => entrant.flight === flight);
  const short = entrants.length < rules.minPlayers;
  day.state = short ? 'cancelled' : rules.lateRegistrationMs > 0 ? 'late-entry' : 'running';
  keepOpenForLaterFlights(t, unseated);
  if (short) {
    for (const entrant of entrants) turnAway(t, entrant);
    tellMilestone(t, { type: 'flight-cancelled', flight, entries: entrants.length });
    return waitForNextDay(t, -Infinity);
  }

  const first = progress.tablesOpened === 0;
  const tables = drawSeats(
    t,
    entrants.map((entrant) => admit(t, entrant)),
  ).length;
  day.entries = entrants.length;
  progress.lateRegistrationEndsAt = progress.levelClock + rules.lateRegistrationMs;
  if (first) tellMilestone(t, { type: 'started', entries: day.entries, tables });
  openDay(t, 1);
}

function endFlight(t: Tournament, wallMs: number): void {
  const survivors = clearTables(t).flatMap(([, players]) => players);
  for (const entry of survivors) qualify(t, entry);
  today(t).state = 'over';
  tellMilestone(t, {
    type: 'flight-ended',
    flight: stage(t).number,
    survivors: survivors.length,
    qualifiers: t.qualified.size,
  });
  waitForNextDay(t, wallMs + LEAST_GAP_MS);
}

function waitForNextDay(t: Tournament, notBefore: number): void {
  flightsIn(t).today++;
  const [day, name] = [today(t), stage(t)];
  if (name.stage === 'final-day') {
    if (t.qualified.size === 0) return cancelAndRefund(t, 'too-few-players');
    announceClose(t);
    // With nobody to play against, there is nothing to wait for.
    if (t.qualified.size === 1) return openFinalDay(t);
  }
  day.startsAt = Math.max(day.startsAt, notBefore);
  showLevel(t, name.stage === 'flight' ? 1 : termsOf(t).lastLevel + 1);
  tellMilestone(t, { type: 'next-start', ...name, at: day.startsAt });
  waitForStage(t, 0);
}

function openFinalDay(t: Tournament): void {
  if (t.qualified.size === 0) return cancelAndRefund(t, 'too-few-players');
  const entries = callQualifiers(t);
  today(t).state = 'running';
  drawSeats(t, entries);
  if (finishIfDecided(t)) return;
  openDay(t, termsOf(t).lastLevel + 1);
  announceFinalTable(t, entries);
}

function openDay(t: Tournament, level: number): void {
  openStage(t, stage(t));
  beginLevel(t, level);
  if (flightsIn(t).overdue && t.progress.pause?.reason === 'starting') pause(t, 'downtime');
}
