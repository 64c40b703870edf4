import { setImmediate as nextTurn } from 'node:timers/promises';
import { writeStart } from '../../db/play/commit';
import { findEntrants } from '../../db/play/entrants';
import { runWrites } from '../../db/play/rows';
import { backdate, insertPastFeed, type PastItem } from '../../db/tournaments/demo';
import { readRules } from '../../db/tournaments/terms';
import { randomDecks } from '../../engine/cards/deck';
import { seededRandom } from '../../engine/cards/seeded-random';
import { runJobs, TICK_MS } from '../../engine/simulation/jobs';
import { burstPace } from '../../engine/simulation/paces';
import { advance } from '../../engine/tournament/clock/time';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { startTournament } from '../../engine/tournament/start';
import { takeJournal } from '../../engine/tournament/tournament';
import { MINUTE_MS } from '../../engine/units';
import type { Work } from '../command';

/**
 * Has bots play every seat to the end, on a virtual clock, and stores it all as a host would.
 * Returns false if too few have entered.
 */
export async function playOut(
  { tx, sealer }: Work,
  tournamentId: string,
  seed: number,
  startedAt: Date,
): Promise<boolean> {
  const random = seededRandom(seed);
  const dealer = { random, deck: randomDecks(random), pace: burstPace(random) };
  const field = (await findEntrants(tx, [tournamentId])).map((entrant) => ({
    ...entrant,
    bot: true,
  }));
  if (field.length < 2) return false;
  const t = startTournament(await readRules(tx, tournamentId), field, dealer, 0);
  const feed: PastItem[] = [];
  let wallMs = 0;
  const now = (): Date => new Date(startedAt.getTime() + wallMs);
  while (!hasEnded(t)) {
    wallMs += TICK_MS;
    advance(t, TICK_MS);
    runJobs(t, wallMs, []);
    for (const item of t.journal.feed.splice(0)) feed.push({ ...item, at: now() });
    // Live tables share this thread.
    if (wallMs % MINUTE_MS === 0) await nextTurn();
  }

  // The records are to show members, and not bots.
  const journal = takeJournal(t);
  for (const entry of t.entries) entry.bot = false;
  unmark([feed, journal.hands.map(({ record }) => record)]);
  await runWrites(tx, writeStart({ tournamentId, t, journal, sealer }));
  await insertPastFeed(tx, tournamentId, feed);
  await backdate(tx, tournamentId, startedAt, now());
  return true;
}

function unmark(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if ('bot' in value) value.bot = false;
  Object.values(value).forEach(unmark);
}
