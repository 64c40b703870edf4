/** Credits for many members in one act. */
import { lockHoldings, type Holding, type Recipients } from '../../db/credits/bulk';
import { isPosted } from '../../db/credits/ledger';
import { lockRoom } from '../../db/fingerprint';
import { MAX_CENTS, type BulkMode } from '../../engine/credits';
import { refuse, type Outcome } from '../../engine/outcome';
import { sumOf } from '../../engine/prizes/apportion';
import type { Cents } from '../../engine/units';
import { moveCredits, type ClubServices } from '../command';
import { digest } from '../revision';
import { asAdmin } from '../staff';

/** Their wallets are all locked until it is done. */
export const MAX_BULK_MEMBERS = 2000;

export interface BulkCredits extends Recipients {
  mode: BulkMode;
  amountCents: Cents;
  /** Each member sees it in their statement. */
  reason: string;
}

export interface BulkPlan {
  /** By name. Members whose balance would stay as it is are only counted. */
  changes: (Holding & { changeCents: Cents })[];
  unchanged: number;
  givenCents: Cents;
  takenCents: Cents;
  /** For the confirmation to send back. */
  shown: string;
}

export interface Confirmation {
  /** Chosen by the sender. The same one sent again changes nothing. */
  key: string;
  /** With none, whatever the plan is now goes ahead. */
  shown?: string;
}

export type BulkRefusal =
  'already-done' | 'not-all-active' | 'too-many-members' | 'nobody-affected' | 'too-much';

/**
 * All of them or none. It stores nothing, and only gives its plan, until it has a confirmation of
 * the plan as it now stands.
 */
export function creditMembers(
  services: ClubServices,
  adminId: string,
  bulk: BulkCredits,
  confirmation?: Confirmation,
): Promise<Outcome<BulkRefusal, { done: boolean; plan: BulkPlan }>> {
  const { mode, amountCents, reason, memberIds } = bulk;
  return asAdmin(services, adminId, async (work) => {
    const { tx } = work;
    const causeOf = (index: number): string => `bulk:${confirmation?.key ?? ''}:${index}`;
    await lockRoom(tx);
    if (confirmation && (await isPosted(tx, causeOf(0)))) return refuse('already-done');
    const holdings = await lockHoldings(tx, bulk, MAX_BULK_MEMBERS + 1);
    if (holdings.length > MAX_BULK_MEMBERS) return refuse('too-many-members');
    if (memberIds && holdings.length < new Set(memberIds).size) return refuse('not-all-active');

    const plan = planFor(bulk, holdings);
    if (plan.changes.length === 0) return refuse('nobody-affected');
    if (plan.givenCents > MAX_CENTS) return refuse('too-much');
    if (!confirmation || (confirmation.shown ?? plan.shown) !== plan.shown) {
      return { ok: true, done: false, plan };
    }
    await moveCredits(
      work,
      plan.changes.map(({ playerId, changeCents }, index) => ({
        cause: causeOf(index),
        kind: changeCents > 0 ? 'grant' : 'removal',
        userId: playerId,
        note: reason,
        postings: { grants: -changeCents, wallet: changeCents },
      })),
    );
    const count = plan.changes.length;
    await work.log({ type: 'bulk-credits', mode, count, cents: amountCents, reason });
    return { ok: true, done: true, plan };
  });
}

function planFor({ mode, amountCents, reason }: BulkCredits, holdings: Holding[]): BulkPlan {
  const changes = holdings.flatMap((holding) => {
    const shortCents = amountCents - holding.balanceCents;
    const changeCents = { give: amountCents, 'top-up': Math.max(0, shortCents), set: shortCents }[
      mode
    ];
    return changeCents === 0 ? [] : { ...holding, changeCents };
  });
  const amounts = changes.map(({ changeCents }) => changeCents);
  return {
    changes: changes.toSorted((a, b) => a.name.localeCompare(b.name)),
    unchanged: holdings.length - changes.length,
    givenCents: sumOf(amounts.filter((cents) => cents > 0)),
    takenCents: sumOf(amounts.filter((cents) => cents < 0).map(Math.abs)),
    shown: digest([reason, changes.map(({ playerId }) => playerId), amounts]),
  };
}
