/** A member's rebuy or add-on, for the page and the API. */
import { buyChips, type Bought, type BuyRefusal, type ChipOrder } from '../../db/entries/buy-chips';
import { announcePurchase } from '../../live/announce';
import type { RequestContext } from '../http/context';

export const BUY_PROBLEMS: Record<BuyRefusal, string> = {
  'no-such-event': 'There is no such tournament.',
  'not-a-member': 'Only the club’s members can buy chips.',
  'not-on-sale': 'That is not on sale now. You were not charged.',
  'not-seated': 'You have no seat in this tournament. You were not charged.',
  'no-token-play': 'This entry was not made by token, so buy its chips at the table.',
  'already-bought': 'You have that rebuy already, and were not charged again.',
  'no-rebuys-left': 'You have no rebuys left.',
  'too-many-chips': 'You have too many chips to rebuy.',
  'add-on-taken': 'You have the add-on already, and were not charged again.',
  'too-few-credits': 'You have too few credits.',
};

export async function buy({ db, bus }: RequestContext, order: ChipOrder): Promise<Bought> {
  const outcome = await buyChips(db, order);
  if (outcome.ok) announcePurchase(bus, order.tournamentId, order.userId);
  return outcome;
}
