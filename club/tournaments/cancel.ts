/** Cancelling an event before its start, and what becomes of its satellites. */
import { insertDebts } from '../../db/credits/debts';
import { insertAct } from '../../db/log/acts';
import { findEntrants } from '../../db/play/entrants';
import { runWrites } from '../../db/play/rows';
import type { Sql } from '../../db/pool';
import { markCancelled, setTarget } from '../../db/tournaments/changes';
import { appendFeed } from '../../db/tournaments/feed';
import type { Listing } from '../../db/tournaments/listing';
import { listSatellites, listScheduled, lockSchedule } from '../../db/tournaments/satellites';
import { costOf } from '../../engine/event/cost';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Entrant } from '../../engine/tournament/entry';
import type { CancelReason } from '../../engine/tournament/feed';
import type { OwedCents } from '../../engine/tournament/floor/cancellation';
import type { Actor } from '../../engine/tournament/floor/notes';
import type { Debt } from '../../engine/tournament/journal';
import { announceTournament } from '../../live/announce';
import { WAKE } from '../../live/subjects';
import { lockEvent, transactBriefly, type ClubServices, type Work } from '../command';
import type { Act } from '../log/sentences';
import { digest } from '../revision';
import { findSuccessor, makeSuccessor } from '../templates/schedule';
import { noteInFeed } from './notes';

/** `next` is the next event of the target's template. Anything else is the id of a new target. */
export type SatelliteChoice = 'cancel' | 'next' | (string & {});

export interface NewTarget {
  choice: SatelliteChoice;
  name: string;
  startsAt: number;
}

export interface Satellites {
  /** Those that have not ended. */
  events: Listing[];
  /** Those that feed them in turn, and so lose their own target if these are cancelled. */
  further: Listing[];
  /** For the confirmation to send back. */
  shown: string;
  /** Where they could award their seats instead, with the template's next event first. */
  targets: NewTarget[];
}

/** For the job that starts events. Somebody may have registered since it found this one short. */
export function cancelIfShort(services: ClubServices, id: string): Promise<Outcome<'not-short'>> {
  return transactBriefly(services, async (work) => {
    await lockSchedule(work.tx);
    const event = await lockEvent(work, id);
    if (event?.status !== 'registering' || event.entries >= event.minPlayers)
      return refuse('not-short');
    await cancelBeforeStart(work, event, 'too-few-players');
    await releaseSatellites(work, event, 'The room');
    return { ok: true };
  });
}

export function refundsOwed(event: Listing, entrants: Entrant[]): OwedCents {
  return new Map(entrants.map(({ id }) => [id, costOf(event)]));
}

/** Under the event's lock. It records the refunds, which `compute-payouts` then pays. */
export async function cancelBeforeStart(
  { tx, bus }: Work,
  event: Listing,
  reason: CancelReason,
): Promise<OwedCents> {
  const owed = refundsOwed(event, await findEntrants(tx, [event.id]));
  const debts = Array.from(owed, ([entryId, cents]): Debt => ({ entryId, kind: 'refund', cents }));
  await markCancelled(tx, event.id);
  await runWrites(tx, insertDebts(event.id, debts));
  await appendFeed(tx, event.id, {
    type: 'cancelled',
    reason,
    refunded: true,
    ...(event.recordedOnly && { recorded: true }),
  });
  bus.publish(WAKE, { job: 'compute-payouts' });
  return owed;
}

/** A new target must have the same price, since that is the prize for which they have entered. */
export async function findSatellites(sql: Sql, target: Listing): Promise<Satellites> {
  const events = await liveSatellites(sql, target);
  const chain = [...events];
  // The loop also visits what it adds.
  for (const link of chain)
    if (link.status === 'registering') chain.push(...(await liveSatellites(sql, link)));
  const named = {
    events,
    further: chain.slice(events.length),
    shown: digest(chain.map(({ id }) => id)),
  };
  if (events.length === 0) return { ...named, targets: [] };
  const lastStart = Math.max(Date.now(), ...events.map(({ startsAt }) => startsAt ?? 0));
  const hasSamePrice = (other: Pick<Listing, 'buyInCents' | 'feeCents'>): boolean =>
    costOf(other) === costOf(target);
  const next = await findSuccessor(sql, target);
  const others = (await listScheduled(sql)).filter(
    (other) =>
      ![target.id, next?.id].includes(other.id) &&
      must(other.startsAt) > lastStart &&
      !other.recordedOnly &&
      hasSamePrice(other),
  );
  return {
    ...named,
    targets: [
      ...(next && hasSamePrice(next)
        ? [{ choice: 'next', name: next.name, startsAt: next.startsAt }]
        : []),
      ...others.map(({ id, name, startsAt }) => ({ choice: id, name, startsAt: must(startsAt) })),
    ],
  };
}

async function liveSatellites(sql: Sql, target: Listing): Promise<Listing[]> {
  return (await listSatellites(sql, target.id)).filter(({ endedAt }) => endedAt === null);
}

/**
 * With no choice made, they go to the template's next event if there is one, and are otherwise
 * refunded. One that has started is never cancelled: it plays on, and pays its seats as tickets.
 */
export async function releaseSatellites(
  work: Work,
  target: Listing,
  by: Actor,
  choice?: SatelliteChoice,
): Promise<Outcome<'no-such-target'>> {
  const { events, targets } = await findSatellites(work.tx, target);
  if (events.length === 0) return { ok: true };
  const to = targets.find((each) => each.choice === (choice ?? 'next'));
  const toId = to?.choice === 'next' ? await makeSuccessor(work, target) : to?.choice;
  if (!toId && choice && choice !== 'cancel') return refuse('no-such-target');
  const note = { type: 'lose-target', from: target.name, to: to && toId ? to.name : null } as const;
  for (const { id } of events) {
    const satellite = must(await lockEvent(work, id));
    if (satellite.endedAt !== null) continue;
    await noteInFeed(work, satellite, by, note);
    const facts: Act = { type: 'event', note };
    if (typeof by !== 'string')
      await insertAct(work.tx, { adminId: by.playerId, facts, tournamentId: id });
    if (toId) await setTarget(work.tx, id, toId);
    else if (satellite.status === 'registering') {
      await cancelBeforeStart(work, satellite, 'admin');
      await releaseSatellites(work, satellite, by);
    }
  }
  if (toId) announceTournament(work.bus, toId);
  return { ok: true };
}
