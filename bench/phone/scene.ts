import type { Action, LegalActions } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import type { TableView } from '../../engine/tournament/views/table-view';
import type { Teardown } from '../../runtime/teardown';
import type { Backend } from '../backend';
import { createEvent, enter, seedMembers, type Member } from '../live/seed';
import { spawnRoom } from '../room-process';
import { until } from '../until';
import { seatOpponent } from './opponent';

export const SEATS = 9;

/**
 * In `calls`, the phone's neighbours call everything. In `all-in` one of them goes all-in and the
 * rest fold. In `move` the other table plays for its stacks, until the tables are redrawn.
 */
export type Act = 'calls' | 'all-in' | 'move';

/** Two full tables in play, at one of which sits the member with the phone. */
export interface Scene {
  url: string;
  path: string;
  member: Member;
  begin: (act: Act) => void;
  table: () => TableView | null;
  /** Resolves once the table waits for the member. */
  ownTurn: () => Promise<unknown>;
}

export async function setScene(backend: Backend, teardown: Teardown): Promise<Scene> {
  const room = spawnRoom({ ...backend.env, SHUFFLEUP_PACE: '0.2' });
  teardown.add(async () => {
    room.child.kill();
    await room.exited;
  });
  const url = await room.url;
  const members = await seedMembers(backend.db, 2 * SEATS);
  const member = must(members[0]);
  const id = await createEvent(backend, { seatsPerTable: SEATS, actionSeconds: 300 });
  await enter(backend, id, members);

  let act: Act = 'calls';
  const ownSeatAt = (table: TableView): number | undefined =>
    table.occupants.find(({ playerId }) => playerId === member.id)?.seat;
  function style(legal: LegalActions, table: TableView): Action | null {
    if (ownSeatAt(table) === undefined) return act === 'move' ? allIn(legal) : null;
    if (act === 'calls') return call(legal);
    const nobodyIsAllIn = table.hand?.players.every(({ status }) => status !== 'all-in');
    return act === 'all-in' && nobodyIsAllIn ? allIn(legal) : { type: 'fold' };
  }
  const opponents = members.slice(1).map((each) => seatOpponent(url, id, each, style));
  // It sees the member's table while the phone is closed, and never acts.
  const standIn = seatOpponent(url, id, member, () => null);
  teardown.add(() => [standIn, ...opponents].forEach(({ leave }) => leave()));
  await backend.db.sql`update tournaments set starts_at = now()`;

  const { table } = standIn;
  return {
    url,
    path: `/tournaments/${id}/play`,
    member,
    begin(next) {
      act = next;
      for (const { play } of opponents) play();
    },
    table,
    ownTurn: () =>
      until('the player is to act', () => {
        const view = table();
        return view?.turn && view.turn.legal.seat === ownSeatAt(view);
      }),
  };
}

function call(legal: LegalActions): Action {
  return { type: legal.call === 0 ? 'check' : 'call' };
}

function allIn(legal: LegalActions): Action {
  return legal.raise ? { type: 'raise', to: legal.raise.max } : call(legal);
}
