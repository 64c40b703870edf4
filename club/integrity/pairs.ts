import { countArchivedEvents } from '../../db/archives/archived';
import { readChatOf, type StoredLine } from '../../db/chat/lines';
import { listSharedHands, MAX_SHARED_HANDS } from '../../db/integrity/shared-hands';
import { findMember } from '../../db/members/member';
import type { NamedMember } from '../../db/members/search';
import { MAX_PAGE_SIZE, pageBounds, toPage, type Page, type PageRequest } from '../../db/paging';
import type { Sql } from '../../db/pool';
import { chipsPassed, netResults } from '../../engine/history/chips-passed';
import { refuse, type Outcome } from '../../engine/outcome';
import { sumOf } from '../../engine/prizes/apportion';
import type { Chips } from '../../engine/units';

export interface SharedHand {
  /** Its number in the whole room. */
  id: number;
  number: number;
  tournamentId: string;
  eventName: string;
  /** Milliseconds since 1970. */
  at: number;
  /** From the first of the pair to the second, and negative the other way. */
  passed: Chips;
  bigBlind: Chips;
}

/** What went one way between two players. */
export interface Passed {
  hands: number;
  chips: Chips;
  bigBlinds: number;
}

/** All of it could be seen by a spectator. */
export interface PairRecord {
  players: [NamedMember, NamedMember];
  shared: number;
  /** They have shared more, and only the latest are counted. */
  cutShort: boolean;
  events: number;
  /** Those that both entered and that are left out, since their hands are archived. */
  archivedEvents: number;
  /** By the first of the pair, and then by the second. */
  lost: [Passed, Passed];
  hands: Page<SharedHand>;
  chat: StoredLine[];
}

export type PairRefusal = 'no-such-member' | 'same-member' | 'about-yourself';

export interface PairQuery extends PageRequest {
  /** Only the hands in which chips passed between them, the largest first. */
  largest?: boolean;
}

export async function readPair(
  sql: Sql,
  staffId: string,
  ids: [string, string],
  query: PairQuery = {},
): Promise<Outcome<PairRefusal, PairRecord>> {
  const [a, b] = [await findMember(sql, ids[0]), await findMember(sql, ids[1])];
  if (!a || !b) return refuse('no-such-member');
  if (a.id === b.id) return refuse('same-member');
  if (a.id === staffId || b.id === staffId) return refuse('about-yourself');

  const all = (await listSharedHands(sql, [a.id, b.id])).map(({ record, startedAt, ...row }) => {
    const placeOf = (id: string): number => record.players.findIndex((one) => one.playerId === id);
    const passed = chipsPassed(netResults(record), placeOf(a.id), placeOf(b.id));
    const bigBlind = record.setup.stakes.big;
    return { ...row, number: record.number, at: startedAt.getTime(), passed, bigBlind };
  });
  const listed = query.largest
    ? all.filter(({ passed }) => passed !== 0).sort((x, y) => inBlinds(y) - inBlinds(x))
    : all;
  const { cursor, limit } = pageBounds(query);
  const from = cursor ?? 0;
  const chat = await readChatOf(sql, [a.id, b.id], { together: true, limit: MAX_PAGE_SIZE });
  return {
    ok: true,
    players: [
      { id: a.id, name: a.name },
      { id: b.id, name: b.name },
    ],
    shared: all.length,
    cutShort: all.length === MAX_SHARED_HANDS,
    events: new Set(all.map(({ tournamentId }) => tournamentId)).size,
    archivedEvents: await countArchivedEvents(sql, a.id, { opponentId: b.id }),
    lost: [
      totalOf(all.filter((hand) => hand.passed > 0)),
      totalOf(all.filter((hand) => hand.passed < 0)),
    ],
    hands: toPage(listed.slice(from, from + limit + 1), limit, () => from + limit),
    chat: chat.rows,
  };
}

function inBlinds({ passed, bigBlind }: SharedHand): number {
  return Math.abs(passed) / bigBlind;
}

function totalOf(hands: SharedHand[]): Passed {
  return {
    hands: hands.length,
    chips: Math.abs(sumOf(hands.map(({ passed }) => passed))),
    bigBlinds: Math.round(sumOf(hands.map(inBlinds))),
  };
}
