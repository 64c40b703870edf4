/** Signals are for admins, who are never shown those about themselves. */

import { findHandRow } from '../../db/hands/read';
import { listCandidates, listTellingHands, readTallies } from '../../db/integrity/tallies';
import { listSharedTraces, type SharedTrace } from '../../db/integrity/traces';
import { namesOf } from '../../db/members/search';
import type { Sql } from '../../db/pool';
import { findListing } from '../../db/tournaments/listing';
import type { Card, HoleCards } from '../../engine/cards/card';
import { finalView } from '../../engine/history/seen';
import { chipsPassed, netResults } from '../../engine/history/chips-passed';
import { signalsBetween, type Signal } from '../../engine/integrity/signals';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Chips } from '../../engine/units';
import type { ClubServices } from '../command';
import { openFoldedCards, type OpeningRefusal } from '../hands/open-cards';
import { asAdmin } from '../staff';

export const EVIDENCE_HANDS = 10;

export interface Signals {
  /** The strongest first. */
  play: Signal[];
  traces: SharedTrace[];
  names: Record<string, string>;
}

export async function readSignals(
  sql: Sql,
  adminId: string,
  pair?: [string, string],
): Promise<Signals> {
  const pairs = pair ? [pair] : await listCandidates(sql);
  const tallies = await readTallies(sql, pairs);
  const ofOthers = ({ playerId, otherId }: { playerId: string; otherId: string }): boolean =>
    playerId !== adminId && otherId !== adminId;
  const play = pairs
    .flatMap(([a, b]) => signalsBetween(tallies, a, b))
    .filter(ofOthers)
    .sort((a, b) => b.odds - a.odds);
  const traces = (await listSharedTraces(sql, pair)).filter(ofOthers);
  const ids = [...play, ...traces].flatMap(({ playerId, otherId }) => [playerId, otherId]);
  const names = (await namesOf(sql, ids)).map(({ id, name }) => [id, name] as const);
  return { play, traces, names: Object.fromEntries(names) };
}

export interface EvidenceHand {
  id: number;
  number: number;
  eventName: string;
  board: Card[];
  /** Of the two players, in the signal's order. */
  cards: (HoleCards | null)[];
  /** From the first to the second. */
  passed: Chips;
}

export type EvidenceRefusal = OpeningRefusal | 'no-such-signal';

/** The latest hands behind a signal. Each is a look at folded cards, and is logged as one. */
export function openEvidence(
  services: ClubServices,
  adminId: string,
  { kind, playerId, otherId }: Pick<Signal, 'kind' | 'playerId' | 'otherId'>,
): Promise<Outcome<EvidenceRefusal, { hands: EvidenceHand[] }>> {
  return asAdmin(services, adminId, async (work) => {
    const { tx } = work;
    const { play } = await readSignals(tx, adminId, [playerId, otherId]);
    const signal = play.find((each) => each.kind === kind && each.playerId === playerId);
    if (!signal) return refuse('no-such-signal');

    const hands: EvidenceHand[] = [];
    for (const id of await listTellingHands(tx, signal, EVIDENCE_HANDS)) {
      const opened = await openFoldedCards(work, adminId, id);
      if (!opened.ok) return opened;
      const { record, tournamentId } = must(await findHandRow(tx, { id }));
      const placeOf = (wanted: string): number =>
        record.players.findIndex((player) => player.playerId === wanted);
      hands.push({
        id,
        number: record.number,
        eventName: must(await findListing(tx, tournamentId)).name,
        board: finalView(record).board,
        cards: [playerId, otherId].map((each) => opened.cards[placeOf(each)] ?? null),
        passed: chipsPassed(netResults(record), placeOf(playerId), placeOf(otherId)),
      });
    }
    return { ok: true, hands: hands.sort((a, b) => b.id - a.id) };
  });
}
