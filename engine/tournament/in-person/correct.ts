/** Mending a bust-out where it stands. Undoing it and recording it again would make it the latest. */
import { must } from '../../invariant';
import type { Tournament } from '../tournament';
import { actsOf, bustOutOrder, entryOf } from './acts';
import type { NightCommand, NightRefusal } from './commands';
import type { BustOut } from './night';
import { recountAndRetell } from './results';

type Correction = Extract<NightCommand, { type: 'correct' }>;

export function correctionRefusal(t: Tournament, correction: Correction): NightRefusal | null {
  const { entryId, by = [], went } = correction;
  const act = bustOutOf(t, entryId);
  const beside = went ? bustOutOf(t, went.entryId) : act;
  if (!act || !beside || went?.entryId === entryId) return 'not-out';
  const dealNumber = actsOf(t, 'deal')[0]?.number ?? Infinity;
  if (act.number < dealNumber !== beside.number < dealNumber) return 'deal-stands';

  const { playerId } = entryOf(t, entryId);
  const winners = new Set(t.entries.flatMap((each) => (by.includes(each.id) ? each.playerId : [])));
  if (winners.size < by.length || winners.has(playerId)) return 'winner-not-seated';
  return orderFault(t, corrected(t, correction));
}

export function correct(t: Tournament, correction: Correction): void {
  const order = corrected(t, correction);
  order.forEach((tie, index) => {
    // No later act has a number this low, so the next bust-out still comes last.
    const turn = index + 1;
    for (const { entryId, by } of tie) Object.assign(must(bustOutOf(t, entryId)), { by, turn });
  });
  recountAndRetell(t, ({ outOrder, notes }) => [
    outOrder,
    t.entries.filter((other) => other.outOrder === outOrder).length > 1,
    notes.knockedOutBy,
    notes.bounty?.cents,
  ]);
}

function bustOutOf(t: Tournament, entryId: string): BustOut | undefined {
  return actsOf(t, 'bust-out').find((act) => act.entryId === entryId);
}

/** The order as it would be, with a copy of the act that changes. */
function corrected(t: Tournament, { entryId, by, went }: Correction): BustOut[][] {
  const act = must(bustOutOf(t, entryId));
  const mended = { ...act, by: by ?? act.by };
  const order = bustOutOrder(t);
  if (!went) return order.map((tie) => tie.map((each) => (each === act ? mended : each)));
  return order
    .flatMap((all) => {
      const tie = all.filter((each) => each !== act);
      if (!tie.some((each) => each.entryId === went.entryId)) return [tie];
      if (went.when === 'with') return [[...tie, mended]];
      return went.when === 'before' ? [[mended], tie] : [tie, [mended]];
    })
    .filter((tie) => tie.length > 0);
}

/** Nobody wins a pot once they are out, or re-enters before they are. */
function orderFault(t: Tournament, order: BustOut[][]): NightRefusal | null {
  const turns = new Map(order.flatMap((tie, turn) => tie.map(({ entryId }) => [entryId, turn])));
  const outlasts = (id: string, other: string): boolean =>
    (turns.get(id) ?? Infinity) > must(turns.get(other));
  if (!order.flat().every(({ entryId, by }) => by.every((id) => outlasts(id, entryId))))
    return 'winner-out-first';
  const lastEntries = new Map<string, string>();
  for (const { id, playerId } of t.entries) {
    const earlier = lastEntries.get(playerId);
    if (earlier && !outlasts(id, earlier)) return 're-entry-out-first';
    lastEntries.set(playerId, id);
  }
  return null;
}
