/** Gives an empty room a name, some regulars and two seasons of results, a short step at a time. */
import { DateTime } from 'luxon';
import { archiveSeason, listUnfinished } from '../../db/seasons/close';
import { storeChoice } from '../../db/seasons/events';
import { insertSeason } from '../../db/seasons/save';
import { listSeasons, lockSeasons } from '../../db/seasons/season';
import { lockClub, readClub, updateClub } from '../../db/settings/club';
import { countDemoStep, findActiveIds, lockDemo, readDemoSteps } from '../../db/tournaments/demo';
import { seasonSchema } from '../../engine/seasons/terms';
import { WAKE } from '../../live/subjects';
import { transact, type ClubServices, type Work } from '../command';
import { register } from '../entries/register';
import { joinClub } from '../members/join';
import {
  eveningOf,
  FRIDAY_NIGHT,
  makeEvent,
  OMAHA_BOUNTY,
  THE_WEEK,
  type DemoSettings,
} from './events';
import { playOut } from './play-out';

export const REGULARS = [
  'Marta Okafor',
  'Big Sam',
  'Priya',
  'Jonas Lindqvist',
  'RiverQueen',
  'Teo',
  'Hana Sato',
  'Old Man Coffee',
  'Inês',
  'Dev the Nit',
  'Callum',
  'Zofia',
  'Yusuf',
  'Lucky Lou',
].map((name, index) => ({
  name,
  userId: `de300000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`,
}));

const PAST_SEASON = 'Demo League, season 1';
const THIS_SEASON = 'Demo League, season 2';

const LOOK = {
  name: 'The Velvet Room',
  welcome: 'Pull up a chair. There is a game most nights, and the season is wide open.',
  houseNotes:
    'This is a demo. The regulars are made up, and bots played their games.\n\nThe name, colour, logo and these notes are yours to change, under Admin, Club.',
};

/** It returns false if it must wait, and be tried again. */
type Step = (work: Work) => Promise<boolean>;

const STEPS: Step[] = [
  openClub,
  pastEvent(FRIDAY_NIGHT, 5, 11),
  pastEvent(FRIDAY_NIGHT, 4, 12),
  pastEvent(FRIDAY_NIGHT, 3, 14),
  pastEvent(FRIDAY_NIGHT, 2, 12),
  pastEvent(OMAHA_BOUNTY, 1, 9),
  pastEvent(FRIDAY_NIGHT, 1, 14),
  closePastSeason,
];

export const FURNISHING_STEPS = STEPS.length;

/** Takes the next step, if the room is the demo's to furnish. Returns whether it took one. */
export async function furnishDemo(services: ClubServices): Promise<boolean> {
  if (((await readDemoSteps(services.db.sql)) ?? STEPS.length) >= STEPS.length) return false;
  return transact(services, async (work) => {
    await lockDemo(work.tx);
    const step = STEPS[(await readDemoSteps(work.tx)) ?? STEPS.length];
    if (!(await step?.(work))) return false;
    await countDemoStep(work.tx);
    return true;
  });
}

/** The demo's seasons count only what is chosen for them, which leaves out its endless bot games. */
export async function countForSeason({ tx }: Work, tournamentId: string): Promise<void> {
  for (const { id, name, status } of await listSeasons(tx)) {
    if (status !== 'closed' && [PAST_SEASON, THIS_SEASON].includes(name)) {
      await storeChoice(tx, id, tournamentId, true);
    }
  }
}

async function openClub(work: Work): Promise<boolean> {
  const { tx } = work;
  await lockSeasons(tx);
  const club = await lockClub(tx);
  if (club.setupDone.length === 0 && club.welcome + club.houseNotes === '')
    await updateClub(tx, LOOK);
  for (const regular of REGULARS) await joinClub(work, regular);
  const monday = DateTime.now().setZone(club.timeZone).startOf('week');
  for (const [name, fromWeek, untilWeek] of [
    [PAST_SEASON, -5, -2],
    [THIS_SEASON, -2, 10],
  ] as const) {
    const firstDay = monday.plus({ weeks: fromWeek }).toISODate();
    const lastDay = monday.plus({ weeks: untilWeek, days: -1 }).toISODate();
    await insertSeason(tx, seasonSchema.parse({ name, firstDay, lastDay, eventTypes: [] }));
  }
  return true;
}

function pastEvent(settings: DemoSettings, weeksAgo: number, players: number): Step {
  return async (work) => {
    const { tx } = work;
    await lockSeasons(tx);
    const ids = await findActiveIds(
      tx,
      REGULARS.map(({ userId }) => userId),
    );
    // An admin may have turned the regulars away meanwhile.
    if (ids.length < REGULARS.length / 2) return true;
    const tournamentId = await makeEvent(work, { ...settings, startsAt: new Date() });
    for (const userId of [...ids.slice(weeksAgo), ...ids.slice(0, weeksAgo)].slice(0, players)) {
      await register(work, { tournamentId, userId });
    }
    const weekday = THE_WEEK.find((fixture) => fixture.settings === settings)?.weekday ?? 1;
    const start = eveningOf(await readClub(tx), weekday).minus({ weeks: weeksAgo });
    if (!(await playOut(work, tournamentId, 100 * weeksAgo + players, start.toJSDate())))
      return true;
    await countForSeason(work, tournamentId);
    work.bus.publish(WAKE, { job: 'compute-payouts' });
    return true;
  };
}

async function closePastSeason({ tx }: Work): Promise<boolean> {
  await lockSeasons(tx);
  const season = (await listSeasons(tx)).find(({ name }) => name === PAST_SEASON);
  if (!season || season.status === 'closed') return true;
  if ((await listUnfinished(tx, season.id)).length > 0) return false;
  await archiveSeason(tx, season);
  return true;
}
