/** Paying for a rebuy or an add-on. The host then adds the chips, or has the payment refunded. */
import {
  offerOf,
  saleRefusal,
  type Buyer,
  type PurchaseKind,
  type RebuyTerms,
  type SaleRefusal,
} from '../../engine/event/rebuys';
import { must } from '../../engine/invariant';
import type { Purchase } from '../../engine/tournament/entry';
import type { Cents, Chips } from '../../engine/units';
import { fromCents } from '../cents';
import { lockWallet, post, type Transfer } from '../credits/ledger';
import { briefTransaction } from '../lock-timeout';
import { findMember } from '../members/member';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { lockTournament } from '../tournaments/lock';

export type BuyRefusal =
  | SaleRefusal
  | 'no-such-event'
  | 'not-a-member'
  | 'not-seated'
  | 'no-token-play'
  | 'already-bought'
  | 'too-few-credits';

export interface ChipOrder {
  tournamentId: string;
  userId: string;
  kind: PurchaseKind;
  /** Which of the entry's rebuys this is, from 1. With it, asking twice buys once. */
  number?: number;
  /** A token buys only for an entry that was made with one. */
  byToken?: boolean;
}

export type Bought = Outcome<BuyRefusal, { purchaseId: number; cents: Cents; chips: Chips }>;

type StoredBuyer = Buyer & { entryId: string; byToken: boolean };
type Wanted = Omit<Purchase, 'id'>;

export function buyChips(db: Database, order: ChipOrder): Promise<Bought> {
  return db.transaction((tx) => buyChipsWithin(tx, order));
}

async function buyChipsWithin(tx: Sql, order: ChipOrder): Promise<Bought> {
  const { tournamentId, userId, kind, number } = order;
  const member = await findMember(tx, userId);
  if (member?.status !== 'active' || member.bot) return refuse('not-a-member');
  const event = await lockTournament(tx, tournamentId);
  if (!event) return refuse('no-such-event');
  const { rebuyTerms: terms, salePhase } = event;
  if (!terms || salePhase === 'closed') return refuse('not-on-sale');

  const [buyer] = await findBuyers(tx, tournamentId, [userId]);
  if (!buyer) return refuse('not-seated');
  if (order.byToken && !buyer.byToken) return refuse('no-token-play');
  if (kind === 'rebuy' && (number ?? Infinity) <= buyer.rebuys) return refuse('already-bought');
  const refusal = saleRefusal(terms, salePhase, buyer, kind);
  if (refusal) return refuse(refusal);
  const offer = offerOf(terms, kind);
  const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
  if (balanceCents < offer.cents) return refuse('too-few-credits');

  const wanted = [{ playerId: userId, entryId: buyer.entryId, kind }];
  const [purchaseId] = await sell(tx, { tournamentId, terms, from: 'wallet' }, wanted);
  return { ok: true, purchaseId: must(purchaseId), ...offer };
}

/** The house pays. A bot whose last purchase is still on its way buys nothing. */
export function buyChipsForBots(
  db: Database,
  tournamentId: string,
  wanted: readonly Wanted[],
): Promise<void> {
  return briefTransaction(db, async (tx) => {
    const { rebuyTerms, salePhase } = must(await lockTournament(tx, tournamentId));
    const terms = must(rebuyTerms);
    const playerIds = wanted.map(({ playerId }) => playerId);
    const found = await findBuyers(tx, tournamentId, playerIds);
    const buyers = new Map(found.map((buyer) => [buyer.entryId, buyer]));
    const allowed = wanted.filter(({ entryId, kind }) => {
      const buyer = buyers.get(entryId);
      if (buyer?.incomingChips !== 0 || (kind === 'rebuy' && !buyer.deciding)) return false;
      return saleRefusal(terms, salePhase, buyer, kind) === null;
    });
    if (allowed.length > 0) await sell(tx, { tournamentId, terms, from: 'bots' }, allowed);
  });
}

/** As the host last stored them, with what they have paid for since. */
function findBuyers(tx: Sql, tournamentId: string, userIds: string[]): Promise<StoredBuyer[]> {
  return tx<StoredBuyer[]>`
    select e.id as entry_id, e.by_token, e.stack,
      coalesce((e.play_state -> 'deciding')::boolean, false) as deciding,
      coalesce(sum(p.chips) filter (where p.status = 'waiting'), 0)::bigint as incoming_chips,
      count(*) filter (where p.kind = 'rebuy') as rebuys,
      count(*) filter (where p.kind = 'add-on') as add_ons
    from tournament_registrations r
    join tournament_entries e on e.registration_id = r.id
    left join tournament_purchases p on p.entry_id = e.id and p.status <> 'refunded'
    where r.tournament_id = ${tournamentId} and r.user_id = any (${userIds}::uuid[])
      and e.status = 'playing' and e.play_state ->> 'leaving' is null
    group by e.id`;
}

/** Writes and pays for purchases that have passed every check, at most one for each entry. */
async function sell(
  tx: Sql,
  sale: { tournamentId: string; terms: RebuyTerms; from: 'wallet' | 'bots' },
  wanted: readonly Wanted[],
): Promise<number[]> {
  const { tournamentId, terms, from } = sale;
  const rows = wanted.map(({ entryId, kind }) => {
    const { cents, chips } = offerOf(terms, kind);
    return { entry_id: entryId, kind, price: fromCents(cents), chips };
  });
  const made = await tx<(Omit<Purchase, 'playerId'> & { userId: string })[]>`
    with made as (
      insert into tournament_purchases (tournament_id, entry_id, kind, price, chips)
      select ${tournamentId}, entry_id, kind, price, chips
      from json_to_recordset(${JSON.stringify(rows)}::text::json)
        as wanted (entry_id uuid, kind text, price numeric, chips bigint)
      returning id, entry_id, kind, price
    ), grown as (
      update tournaments set purchased = purchased + total,
        prize_pool = greatest((buy_in - bounty) * current_players + purchased + total, guaranteed)
      from (select sum(price) as total from made) bought where id = ${tournamentId}
    )
    select made.id, entry_id, kind, e.user_id from made join tournament_entries e on e.id = entry_id`;
  await post(
    tx,
    made.map(({ id, ...purchase }): Transfer => {
      const { cents } = offerOf(terms, purchase.kind);
      const postings = { [from]: -cents, pool: cents };
      return { ...purchase, cause: `purchase:${id}`, tournamentId, postings };
    }),
  );
  return made.map(({ id }) => id);
}
