import { isArchived } from '../../../db/archives/archived';
import { findTalker } from '../../../db/chat/talker';
import { listHands, listTableHands } from '../../../db/hands/read';
import type { HandRecord } from '../../../engine/history/record';
import type { TableEvent } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import { handsSoFar } from '../../../live/subjects';
import { HANDS_ARCHIVED } from '../../archives/words';
import type { RequestContext } from '../../http/context';
import type { EarlierHand } from './earlier-hands';
import { handHeading, narrate } from './narrate';

const HANDS = 10;

/** A player's own last hands, wherever they sat, or a spectator's table's; and the one in play. */
export async function loadEarlierHands(
  { db: { sql }, bus, sealer }: RequestContext,
  tournamentId: string,
  table: number | null,
  viewerId: string | null,
): Promise<EarlierHand[]> {
  // The host first: a hand that ends between the two reads is then in both, and not in neither.
  const open =
    table === null ? null : (await bus.request(handsSoFar(tournamentId), { table }))?.hand;
  if (!open && (await isArchived(sql, tournamentId))) {
    return [{ number: 0, remarks: [{ text: HANDS_ARCHIVED }] }];
  }
  const viewer = viewerId ? await findTalker(sql, tournamentId, viewerId) : null;
  const atOwnTable = table === null || (viewer?.playing === true && viewer.table === table);
  let records: HandRecord[] = [];
  if (viewerId && atOwnTable) {
    const own = await listHands(
      sql,
      sealer,
      { tournamentId, playerId: viewerId },
      { limit: HANDS },
    );
    records = own.rows.map(({ record }) => record);
  } else if (table !== null) {
    records = await listTableHands(sql, tournamentId, table, HANDS);
  }

  const finished = records.map(({ number, players, events, bounties = [], purchases = [] }) =>
    told(number, players, [
      ...events,
      ...purchases.map((bought) => ({ ...bought, type: 'chips-added' as const })),
      ...bounties.map((won) => ({ ...won, type: 'bounty-won' as const })),
    ]),
  );
  if (!open || finished.some(({ number }) => number === open.number)) return finished;
  return [{ ...told(open.number, open.names, open.events), upTo: open.seq }, ...finished];
}

function told(
  number: number,
  names: { seat: Seat; name: string }[],
  events: TableEvent[],
): EarlierHand {
  const nameOf = (seat: Seat): string =>
    names.find((each) => each.seat === seat)?.name ?? `Seat ${seat}`;
  return {
    number,
    remarks: [handHeading(number), ...events.flatMap((event) => narrate(event, nameOf))],
  };
}
