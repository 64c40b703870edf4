/** Paying for a rebuy or an add-on. The host then adds the chips, or has the payment refunded. */
import { lockWallet } from '../../db/credits/ledger';
import { findBuyers, insertPurchases } from '../../db/entries/purchases';
import { findMember } from '../../db/members/member';
import type { Listing } from '../../db/tournaments/listing';
import { isInPerson } from '../../engine/event/format';
import {
  offerOf,
  saleRefusal,
  type PurchaseKind,
  type SaleRefusal,
} from '../../engine/event/rebuys';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Purchase } from '../../engine/tournament/entry';
import type { Cents, Chips } from '../../engine/units';
import { WAKE } from '../../live/subjects';
import {
  lockEvent,
  moveCredits,
  transact,
  transactBriefly,
  type ClubServices,
  type Work,
} from '../command';

export type BuyRefusal =
  | SaleRefusal
  | 'no-such-event'
  | 'not-a-member'
  | 'not-seated'
  | 'no-token-play'
  | 'already-bought'
  | 'price-changed'
  | 'too-few-credits';

export interface ChipOrder {
  tournamentId: string;
  userId: string;
  kind: PurchaseKind;
  /** Which of the entry's rebuys this is, from 1. With it, asking twice buys once. */
  number?: number;
  /** The price that the member was shown. Any other is refused. */
  priceCents?: Cents;
  /** A token buys only for an entry that was made with one. */
  byToken?: boolean;
}

export type Bought = Outcome<BuyRefusal, { purchaseId: number; cents: Cents; chips: Chips }>;

type Wanted = Omit<Purchase, 'id'>;

export function buyChips(services: ClubServices, order: ChipOrder): Promise<Bought> {
  const { tournamentId, userId, kind, number } = order;
  return transact(services, async (work) => {
    const { tx } = work;
    const member = await findMember(tx, userId);
    if (member?.status !== 'active' || member.bot) return refuse('not-a-member');
    const event = await lockEvent(work, tournamentId);
    if (!event) return refuse('no-such-event');
    const { rebuyTerms: terms, salePhase } = event;
    // At a real table the director hands over the chips, and records it.
    if (!terms || salePhase === 'closed' || isInPerson(event)) return refuse('not-on-sale');

    const [buyer] = await findBuyers(tx, tournamentId, [userId]);
    if (!buyer) return refuse('not-seated');
    if (order.byToken && !buyer.byToken) return refuse('no-token-play');
    if (kind === 'rebuy' && (number ?? Infinity) <= buyer.rebuys) return refuse('already-bought');
    const refusal = saleRefusal(terms, salePhase, buyer, kind);
    if (refusal) return refuse(refusal);
    const offer = offerOf(terms, kind);
    if ((order.priceCents ?? offer.cents) !== offer.cents) return refuse('price-changed');
    const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
    if (balanceCents < offer.cents) return refuse('too-few-credits');

    const wanted = [{ playerId: userId, entryId: buyer.entryId, kind }];
    const [purchase] = await sell(work, event, 'wallet', wanted);
    return { ok: true, purchaseId: must(purchase).id, ...offer };
  });
}

/** The house pays. A bot whose last purchase is still on its way buys nothing. */
export function buyChipsForBots(
  services: ClubServices,
  tournamentId: string,
  wanted: readonly Wanted[],
): Promise<void> {
  return transactBriefly(services, async (work) => {
    const event = must(await lockEvent(work, tournamentId));
    const playerIds = wanted.map(({ playerId }) => playerId);
    const found = await findBuyers(work.tx, tournamentId, playerIds);
    const buyers = new Map(found.map((buyer) => [buyer.entryId, buyer]));
    const allowed = wanted.filter(({ entryId, kind }) => {
      const buyer = buyers.get(entryId);
      if (buyer?.incomingChips !== 0 || (kind === 'rebuy' && !buyer.deciding)) return false;
      return saleRefusal(must(event.rebuyTerms), event.salePhase, buyer, kind) === null;
    });
    if (allowed.length > 0) await sell(work, event, 'bots', allowed);
  });
}

/** Writes and pays for purchases that have passed every check, at most one for each entry. */
export async function sell(
  work: Work,
  { id: tournamentId, rebuyTerms, recordedOnly }: Listing,
  from: 'wallet' | 'bots',
  wanted: readonly Wanted[],
): Promise<Purchase[]> {
  const terms = must(rebuyTerms);
  const priced = wanted.map((each) => ({ ...each, ...offerOf(terms, each.kind) }));
  const made = await insertPurchases(work.tx, tournamentId, priced);
  await moveCredits(
    work,
    (recordedOnly ? [] : made).map(({ id, playerId: userId, entryId, kind }) => {
      const { cents } = offerOf(terms, kind);
      const postings = { [from]: -cents, pool: cents };
      return { cause: `purchase:${id}`, kind, userId, entryId, tournamentId, postings };
    }),
  );
  work.bus.publish(WAKE, { job: 'balance-tables' });
  return made;
}
