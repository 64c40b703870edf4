import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import {
  claimEmptyRoom,
  countDemoEvents,
  lockDemo,
  readDemoSteps,
} from '../../db/tournaments/demo';
import { invariant } from '../../engine/invariant';
import { transact, type ClubServices, type Work } from '../command';
import { addBots } from '../entries/add-bots';
import { register } from '../entries/register';
import { ALWAYS_ON, makeEvent, nextStart, THE_WEEK, type Fixture } from './events';
import { countForSeason, FURNISHING_STEPS, REGULARS } from './furnish';

/**
 * Keeps a bot MTT running, beside a sit-and-go with one free seat, and in a room that the demo has
 * furnished a week of other events. Safe to call at any time.
 */
export async function keepDemoGoing(services: ClubServices): Promise<void> {
  if ((await findMissing(services.db.sql)).length === 0) return;
  await transact(services, async (work) => {
    await lockDemo(work.tx);
    await claimEmptyRoom(work.tx);
    for (const fixture of await findMissing(work.tx)) await schedule(work, fixture);
  });
}

async function findMissing(sql: Sql): Promise<Fixture[]> {
  const counts = await countDemoEvents(sql);
  // The week follows the history, so that its events are numbered after those.
  const furnished = ((await readDemoSteps(sql)) ?? 0) >= FURNISHING_STEPS;
  return [...ALWAYS_ON, ...(furnished ? THE_WEEK : [])].filter(
    ({ settings }) => !counts.some(({ name, going }) => going && name === settings.name),
  );
}

async function schedule(work: Work, fixture: Fixture): Promise<void> {
  const club = await readClub(work.tx);
  const { settings } = fixture;
  const costCents = (settings.buyInCents ?? 0) + (settings.feeCents ?? 0);
  // A newcomer must be able to take the free seat.
  const free = settings.type === 'SNG' && club.startingCents < costCents;
  const id = await makeEvent(work, {
    ...settings,
    ...(free && { buyInCents: 0, feeCents: 0 }),
    startsAt: nextStart(fixture, club),
  });
  // The last of the later starts is the final day's, so there are as many flights as those.
  const flights = settings.laterStarts?.map((_, index) => index + 1) ?? [null];
  for (const flight of fixture.bots > 0 ? flights : []) {
    const bots = await addBots(work, id, fixture.bots, flight);
    invariant(bots.ok, 'a new demo event has room for its bots');
  }
  for (const { userId } of REGULARS.slice(0, fixture.regulars ?? 0))
    await register(work, { tournamentId: id, userId });
  if (fixture.weekday) await countForSeason(work, id);
}
