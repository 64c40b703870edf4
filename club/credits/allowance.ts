/** The credits that a member can get by themselves, or by asking. */
import { DateTime } from 'luxon';
import { isPosted, lockWallet } from '../../db/credits/ledger';
import { deleteTopUpRequest, insertTopUpRequest } from '../../db/credits/top-ups';
import { readWithdrawable } from '../../db/credits/wallet';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { MAX_CENTS } from '../../engine/credits';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { announceWallets } from '../../live/announce';
import { transact, type ClubServices } from '../command';
import { asAdmin } from '../staff';
import { grantCredits } from './grants';

/** What the member may take now: 0 with no refill, enough credits, or this period's one taken. */
export async function refillDue(sql: Sql, userId: string, now = new Date()): Promise<Cents> {
  return (await findRefill(sql, userId, now))?.amountCents ?? 0;
}

export function claimRefill(
  services: ClubServices,
  userId: string,
  now = new Date(),
): Promise<Outcome<'no-refill-due', { amountCents: Cents }>> {
  return transact(services, async (work) => {
    await lockWallet(work.tx, userId);
    const refill = await findRefill(work.tx, userId, now);
    if (!refill) return refuse('no-refill-due');
    const { cause, amountCents } = refill;
    await grantCredits(work, amountCents, { cause, kind: 'refill', userId });
    return { ok: true, amountCents };
  });
}

async function findRefill(
  sql: Sql,
  userId: string,
  now: Date,
): Promise<{ cause: string; amountCents: Cents } | null> {
  const { refillPeriod, refillToCents, timeZone } = await readClub(sql);
  if (refillPeriod === 'never') return null;
  const since = DateTime.fromJSDate(now, { zone: timeZone }).startOf(refillPeriod).toISODate();
  const cause = `refill:${userId}:${must(since, "the club's time zone exists")}`;
  if (await isPosted(sql, cause)) return null;
  // Entries that can still be withdrawn count as credits, or registering would earn a refill.
  const amountCents = refillToCents - ((await readWithdrawable(sql, userId)) ?? refillToCents);
  return amountCents > 0 ? { cause, amountCents } : null;
}

export function askForTopUp(
  services: ClubServices,
  userId: string,
  cents: Cents,
): Promise<Outcome<'bad-amount' | 'already-asked'>> {
  return transact(services, async ({ tx, bus }) => {
    if (!Number.isInteger(cents) || cents < 1 || cents > MAX_CENTS) return refuse('bad-amount');
    if (!(await insertTopUpRequest(tx, userId, cents))) return refuse('already-asked');
    announceWallets(bus, [userId]);
    return { ok: true };
  });
}

export function answerTopUp(
  services: ClubServices,
  { adminId, requestId, approve }: { adminId: string; requestId: string; approve: boolean },
): Promise<Outcome<'already-answered', { userId: string }>> {
  return asAdmin(services, adminId, async (work) => {
    const request = await deleteTopUpRequest(work.tx, requestId);
    if (!request) return refuse('already-answered');
    const { userId, cents } = request;
    if (approve)
      await grantCredits(work, cents, { cause: `top-up:${requestId}`, kind: 'top-up', userId });
    else announceWallets(work.bus, [userId]);
    await work.log({ type: 'top-up', approve, cents }, { memberId: userId });
    return { ok: true, userId };
  });
}
