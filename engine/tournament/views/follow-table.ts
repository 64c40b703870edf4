import { followHand, openingView } from '../../hand/follow';
import type { Seat } from '../../units';
import type { Occupant, OwnHand, TableEvent, TableView } from './table-view';

/** The view after one more event. Following every event gives the same view as a snapshot. */
export function followTable(view: TableView, event: TableEvent): TableView {
  switch (event.type) {
    case 'hand-started':
      return { ...view, hand: { ...openingView(event.setup), number: event.hand } };
    case 'turn':
      return { ...view, turn: event.turn };
    case 'hand-ended': {
      const players = event.voided ? [] : (view.hand?.players ?? []);
      const occupants = view.occupants.map((occupant) => ({
        ...occupant,
        stack: players.find(({ seat }) => seat === occupant.seat)?.stack ?? occupant.stack,
      }));
      const { rebuyWait: _over, ...rest } = view;
      return { ...rest, occupants, hand: null, turn: null, own: null };
    }
    case 'rebuy-wait':
      return { ...view, rebuyWait: event.wait };
    case 'chips-added':
      return changeOccupant(view, event.seat, ({ stack }) => ({ stack: stack + event.chips }));
    case 'bounty-won':
      if (event.envelopeCents !== undefined) return view;
      return changeOccupant(view, event.seat, () => ({ bountyCents: event.bountyCents }));
    case 'sat-down': {
      const occupants = [...view.occupants, event.occupant].sort((a, b) => a.seat - b.seat);
      return { ...view, occupants };
    }
    case 'stood-up':
      return { ...view, occupants: view.occupants.filter(({ seat }) => seat !== event.seat) };
    case 'presence': {
      const { seat, sittingOut, connected } = event;
      return changeOccupant(view, seat, () => ({ sittingOut, connected }));
    }
    case 'table-closed':
      return { ...view, closed: true };
    default:
      if (!view.hand) return view;
      return {
        ...view,
        hand: { ...followHand(view.hand, event), number: view.hand.number },
        turn: event.type === 'acted' ? null : view.turn,
      };
  }
}

function changeOccupant(
  view: TableView,
  seat: Seat,
  change: (occupant: Occupant) => Partial<Occupant>,
): TableView {
  const occupants = view.occupants.map((occupant) =>
    occupant.seat === seat ? { ...occupant, ...change(occupant) } : occupant,
  );
  return { ...view, occupants };
}

/** Adds the viewer's own cards, which arrive beside the public events. */
export function withOwnHand(view: TableView, own: OwnHand): TableView {
  if (view.hand?.number !== own.hand) return view;
  const players = view.hand.players.map((player) =>
    player.seat === own.seat ? { ...player, cards: own.cards } : player,
  );
  return { ...view, own, hand: { ...view.hand, players } };
}
