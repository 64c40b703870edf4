import { isPosted, lockWallet, type Transfer } from '../../db/credits/ledger';
import { issueTicket, markRevoked } from '../../db/credits/tickets';
import { findMember } from '../../db/members/member';
import { invariant, must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { moveCredits, type ClubServices, type Work } from '../command';
import { asAdmin } from '../staff';

interface Reasoned {
  adminId: string;
  memberId: string;
  /** The member sees it in their statement. */
  reason: string;
}

export interface Adjustment extends Reasoned {
  type: 'grant' | 'removal' | 'ticket-grant';
  amountCents: Cents;
  /** Chosen by the sender. The same one sent again changes nothing. */
  key: string;
}

export type AdjustmentRefusal = 'no-such-member' | 'already-done' | 'too-few-credits';

/** An admin gives credits or a ticket, or takes credits away. */
export function adjustWallet(
  services: ClubServices,
  adjustment: Adjustment,
): Promise<Outcome<AdjustmentRefusal>> {
  const { adminId, memberId: userId, type, amountCents: cents, reason } = adjustment;
  invariant(cents > 0, 'an adjustment is above zero');
  return asAdmin(services, adminId, async (work) => {
    const { tx } = work;
    const member = await findMember(tx, userId);
    if (!member || member.bot || ['deleted', 'guest'].includes(member.status))
      return refuse('no-such-member');
    const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
    const cause = `adjustment:${userId}:${adjustment.key}`;
    if (await isPosted(tx, cause)) return refuse('already-done');
    if (type === 'removal' && balanceCents < cents) return refuse('too-few-credits');

    const ticketId =
      type === 'ticket-grant' ? await issueTicket(tx, { userId, valueCents: cents }) : undefined;
    const gained = type === 'removal' ? -cents : cents;
    const postings = { grants: -gained, [ticketId ? 'tickets' : 'wallet']: gained };
    await moveCredits(work, [{ cause, kind: type, userId, ticketId, note: reason, postings }]);
    await work.log({ type, cents, reason }, { memberId: userId });
    return { ok: true };
  });
}

export function removeTicket(
  services: ClubServices,
  { adminId, memberId, ticketId, reason }: Reasoned & { ticketId: string },
): Promise<Outcome<'no-such-ticket'>> {
  return asAdmin(services, adminId, async (work) => {
    if (!(await findMember(work.tx, memberId))) return refuse('no-such-ticket');
    await lockWallet(work.tx, memberId);
    const cents = await takeBackTicket(work, memberId, ticketId, reason);
    if (cents === null) return refuse('no-such-ticket');
    await work.log({ type: 'ticket-removal', cents, reason }, { memberId });
    return { ok: true };
  });
}

/** Returns the ticket's value, or null if the member does not hold it. */
export async function takeBackTicket(
  work: Work,
  userId: string,
  ticketId: string,
  note: string,
): Promise<Cents | null> {
  const cents = await markRevoked(work.tx, userId, ticketId);
  if (cents === null) return null;
  const postings = { tickets: -cents, grants: cents };
  await moveCredits(work, [
    { cause: `revoked:${ticketId}`, kind: 'ticket-removal', userId, ticketId, note, postings },
  ]);
  return cents;
}

/** Credits from the house into a wallet, or if negative, back out of it. */
export function grantCredits(
  work: Work,
  cents: Cents,
  transfer: Omit<Transfer, 'postings'>,
): Promise<void> {
  return moveCredits(work, [{ ...transfer, postings: { grants: -cents, wallet: cents } }]);
}
