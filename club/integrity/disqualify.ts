/** Disqualifying a player from an event that is over. */

import { isDeepStrictEqual } from 'node:util';
import type { Whose } from '../../db/hands/read';
import {
  insertDisqualification,
  listSeasonScores,
  readResults,
  storeCorrections,
  type Correction,
  type SeasonScore,
} from '../../db/integrity/corrections';
import { enqueue } from '../../db/messages/queue';
import { scoreCompletedEvent } from '../../db/seasons/score';
import { lockSeasons } from '../../db/seasons/season';
import { appendFeed } from '../../db/tournaments/feed';
import {
  correctResults,
  type CorrectionRefusal,
  type Placing,
} from '../../engine/integrity/correct-results';
import { refuse, type Outcome } from '../../engine/outcome';
import { ladderFor } from '../../engine/prizes/format-ladder';
import type { Ladder } from '../../engine/prizes/plan';
import type { Points } from '../../engine/seasons/points';
import type { FeedEvent } from '../../engine/tournament/feed';
import { refOf, type PlayerRef } from '../../engine/tournament/player';
import { WINNERS_NAMED } from '../../engine/tournament/results/ending';
import type { Cents } from '../../engine/units';
import { lockEvent, type ClubServices } from '../command';
import { digest } from '../revision';
import { asAdmin, type StaffWork } from '../staff';
import { noteInFeed, refOfMember } from '../tournaments/notes';
import { repay } from './repay';

export interface ResultChange extends PlayerRef {
  entryId: string;
  before: Placing;
  after: Placing;
  /** What could not be taken back from them. */
  shortfallCents: Cents;
}

export interface SeasonChange {
  id: string;
  name: string;
  /** A closed season keeps its points. */
  closed: boolean;
  points: { playerId: string; before: Points; after: Points }[];
}

export interface Disqualification {
  /** In the order of the new places. */
  changes: ResultChange[];
  seasons: SeasonChange[];
  /** Too few are left for the places that were paid, so fewer are, and each is paid more. */
  ladderCut: boolean;
  /** A digest of the above, which a confirmation sends back. */
  shown: string;
}

export type DisqualifyRefusal =
  | CorrectionRefusal
  | 'no-such-event'
  | 'not-finished'
  | 'event-cancelled'
  | 'about-yourself'
  | 'house-bot'
  | 'seat-in-use'
  | 'figures-changed';

type Disqualified = Outcome<DisqualifyRefusal, Disqualification>;

/** It is refused unless it does what the preview with the digest `shown` said. */
export function disqualifyAfterFinish(
  services: ClubServices,
  adminId: string,
  whose: Whose,
  { reason, shown }: { reason: string; shown: string },
): Promise<Disqualified> {
  return asAdmin(services, adminId, async (work) => {
    const done = await disqualify(work, whose, reason);
    return done.ok && done.shown !== shown ? refuse('figures-changed') : done;
  });
}

/** Does all of it, and rolls it back. */
export async function previewDisqualification(
  services: ClubServices,
  adminId: string,
  whose: Whose,
): Promise<Disqualified> {
  const { done } = await asAdmin(services, adminId, async (work) => ({
    ok: false,
    done: await disqualify(work, whose, ''),
  }));
  return done;
}

async function disqualify(work: StaffWork, whose: Whose, reason: string): Promise<Disqualified> {
  const { tx } = work;
  const { tournamentId, playerId } = whose;
  if (playerId === work.staff.id) return refuse('about-yourself');
  await lockSeasons(tx);
  const event = await lockEvent(work, tournamentId);
  if (!event) return refuse('no-such-event');
  if (event.status === 'cancelled') return refuse('event-cancelled');
  if (event.status !== 'completed') return refuse('not-finished');

  const { plan, ...results } = await readResults(tx, tournamentId);
  const player = results.entries.find((entry) => entry.playerId === playerId);
  if (player?.bot) return refuse('house-bot');
  const cutTo = (places: number): Ladder => ladderFor(plan, { ...event, qualifiers: places });
  const corrected = correctResults({ ...results, cutTo }, playerId);
  if (!corrected.ok) return corrected;
  const { ladder, placings } = corrected;

  const scores = await listSeasonScores(tx, tournamentId);
  const closedIds = new Set(scores.flatMap(({ closed, seasonId }) => (closed ? seasonId : [])));
  const id = await insertDisqualification(tx, whose, [...closedIds]);
  const corrections: Correction[] = [];
  for (const [entry, after] of placings) {
    const isTheirs = entry.playerId === playerId;
    if (!isTheirs && isDeepStrictEqual(placingOf(entry), after)) continue;
    const repayment = {
      cause: `correction:${id}:${entry.entryId}`,
      tournamentId,
      targetId: event.targetId,
      seatCostCents: ladder.seatCostCents,
      note: isTheirs ? `Disqualified: ${reason}` : 'Another player was disqualified',
    };
    const repaid = event.recordedOnly
      ? ({ ok: true, shortfallCents: 0 } as const)
      : await repay(work, repayment, entry, after);
    if (!repaid.ok) return repaid;
    corrections.push({ entry, after, shortfallCents: repaid.shortfallCents });
  }
  await storeCorrections(tx, id, whose, { ladder, corrections });
  await scoreCompletedEvent(tx, tournamentId);

  await work.log({ type: 'disqualify-after-finish', reason }, { tournamentId, memberId: playerId });
  await noteInFeed(work, event, refOfMember(work.staff), { type: 'disqualify', playerId }, player);
  const now = results.entries.map((entry) => ({ ...entry, ...placings.get(entry) }));
  const ending = endingOf(now);
  if (!isDeepStrictEqual(ending, endingOf(results.entries)))
    await appendFeed(tx, tournamentId, ending);
  await enqueue(tx, { kind: 'results', tournamentId, facts: { corrected: true } });

  const changes = corrections.map(({ entry, after, shortfallCents }) => {
    return {
      ...refOf(entry),
      entryId: entry.entryId,
      before: placingOf(entry),
      after,
      shortfallCents,
    };
  });
  const seasons = seasonChanges(scores, await listSeasonScores(tx, tournamentId));
  const shown = digest([changes.map(({ name: _name, ...change }) => change), seasons]);
  return { ok: true, changes, seasons, ladderCut: ladder !== results.ladder, shown };
}

/** The feed's last word on who won, which pages show as the event's outcome. */
function endingOf(entries: (PlayerRef & Placing)[]): FeedEvent {
  const seats = entries.filter(({ seatWon }) => seatWon).length;
  const winners = entries
    .filter(({ place, seatWon }) => (seats > 0 ? seatWon : place === 1))
    .sort((a, b) => a.place - b.place);
  return { type: 'finished', winners: winners.slice(0, WINNERS_NAMED).map(refOf), seats };
}

function placingOf({ place, prizeCents, seatWon }: Placing): Placing {
  return { place, prizeCents, seatWon };
}

function seasonChanges(before: SeasonScore[], after: SeasonScore[]): SeasonChange[] {
  const pointsNow = new Map(after.map((score) => [score.seasonId + score.playerId, score.points]));
  const seasons = new Map<string, SeasonChange>();
  for (const { seasonId: id, seasonName: name, closed, playerId, points } of before) {
    const season = seasons.get(id) ?? { id, name, closed, points: [] };
    seasons.set(id, season);
    const now = pointsNow.get(id + playerId) ?? 0;
    if (now !== points) season.points.push({ playerId, before: points, after: now });
  }
  return [...seasons.values()];
}
