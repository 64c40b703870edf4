import type { Reading } from '../../engine/cards/judges';
import { followHand, openingView } from '../../engine/hand/follow';
import type { Stakes } from '../../engine/hand/hand';
import type { HandView } from '../../engine/hand/view';
import type { HandRecord } from '../../engine/history/record';
import type { SeenHand } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import type { TableEvent, TableView } from '../../engine/tournament/views/table-view';
import type { Seat } from '../../engine/units';
import { narrate, type Remark } from '../table/panel/narrate';
import { formatChips } from '../ui/format/numbers';

/** A moment at which the replayer can stop. */
export interface ReplayStep {
  view: HandView;
  /** What has just happened. */
  remarks: Remark[];
  opensStreet: boolean;
  toAct: Seat | null;
}

/** The first step is the deal, and each later one is something that the dealer would say. */
export function stepsOf({ record, cards }: SeenHand, faceUp: readonly Seat[]): ReplayStep[] {
  const nameOf = (seat: Seat): string => must(record.players.find((p) => p.seat === seat)).name;
  const opening = openingView(record.setup);
  let view: HandView = {
    ...opening,
    players: opening.players.map((player, index) =>
      faceUp.includes(player.seat) ? { ...player, cards: cards[index] ?? null } : player,
    ),
  };

  const steps: ReplayStep[] = [];
  let remarks = antesOf(record.setup.stakes);
  record.events.forEach((event, index) => {
    view = followHand(view, event);
    remarks.push(...narrate(event, nameOf));
    if (event.type === 'posted' || remarks.length === 0) return;
    const next = record.events[index + 1];
    steps.push({
      view,
      remarks,
      opensStreet: event.type === 'board',
      toAct: next?.type === 'acted' ? next.seat : null,
    });
    remarks = [];
  });
  const aftermath: TableEvent[] = [
    ...(record.bounties ?? []).map((won) => ({ type: 'bounty-won' as const, ...won })),
    ...(record.purchases ?? []).map((bought) => ({ type: 'chips-added' as const, ...bought })),
  ];
  steps.at(-1)?.remarks.push(...aftermath.flatMap((event) => narrate(event, nameOf)));
  return steps;
}

function antesOf({ ante, anteKind }: Stakes): Remark[] {
  const who = anteKind === 'each' ? 'Each player' : 'The big blind';
  return ante > 0 ? [{ text: `${who} antes ${formatChips(ante)}` }] : [];
}

/** The step as the live table would have drawn it. */
export function tableAt(
  { record, viewer }: SeenHand,
  { view }: ReplayStep,
  reading?: Reading,
): TableView {
  const cards = view.players.find(({ seat }) => seat === viewer)?.cards;
  return {
    ...tableOf(record),
    closed: false,
    occupants: record.players.map((player, index) => ({
      ...player,
      stack: must(record.setup.players[index]).stack,
      sittingOut: false,
      connected: true,
    })),
    hand: { ...view, number: record.number },
    turn: null,
    own:
      viewer !== null && cards && reading
        ? { hand: record.number, seat: viewer, cards, ...reading }
        : null,
  };
}

export function tableOf({ table, seatCount }: HandRecord): Pick<TableView, 'number' | 'seatCount'> {
  return { number: table, seatCount };
}
