import { formatCredits } from '../../engine/credits';
import { invariant, must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { recordAdminAct } from '../log/acts';
import { findMember } from '../members/member';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { isId } from '../text';
import { isPosted, lockWallet, post } from './ledger';
import { issueTicket } from './tickets';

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
  db: Database,
  adjustment: Adjustment,
): Promise<Outcome<AdjustmentRefusal>> {
  const { adminId, memberId: userId, type: kind, amountCents: cents, reason: note } = adjustment;
  invariant(cents > 0, 'an adjustment is above zero');
  return db.transaction(async (tx) => {
    const member = await findMember(tx, userId);
    if (!member || member.bot || member.status === 'deleted') return refuse('no-such-member');
    const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
    const cause = `adjustment:${userId}:${adjustment.key}`;
    if (await isPosted(tx, cause)) return refuse('already-done');
    if (kind === 'removal' && balanceCents < cents) return refuse('too-few-credits');

    const ticketId =
      kind === 'ticket-grant' ? await issueTicket(tx, { userId, valueCents: cents }) : undefined;
    const gained = kind === 'removal' ? -cents : cents;
    const postings = { grants: -gained, [ticketId ? 'tickets' : 'wallet']: gained };
    await post(tx, [{ cause, kind, userId, ticketId, note, postings }]);

    const amount = formatCredits(cents);
    const told = {
      grant: `gave ${member.name} ${amount} in credits`,
      removal: `took ${amount} in credits from ${member.name}`,
      'ticket-grant': `gave ${member.name} a ticket worth ${amount}`,
    };
    await recordAdminAct(tx, { adminId, memberId: userId, text: `${told[kind]}: ${note}` });
    return { ok: true };
  });
}

export function removeTicket(
  db: Database,
  { adminId, memberId, ticketId, reason }: Reasoned & { ticketId: string },
): Promise<Outcome<'no-such-ticket'>> {
  return db.transaction(async (tx) => {
    const member = await findMember(tx, memberId);
    if (!member || !isId(ticketId)) return refuse('no-such-ticket');
    await lockWallet(tx, memberId);
    const valueCents = await revokeTicket(tx, memberId, ticketId, reason);
    if (valueCents === null) return refuse('no-such-ticket');
    const text = `took a ticket worth ${formatCredits(valueCents)} from ${member.name}: ${reason}`;
    await recordAdminAct(tx, { adminId, memberId, text });
    return { ok: true };
  });
}

/** Under the wallet's lock. Returns the ticket's value, or null if the member does not hold it. */
export async function revokeTicket(
  tx: Sql,
  userId: string,
  ticketId: string,
  note: string,
): Promise<Cents | null> {
  const [ticket] = await tx<{ value: string }[]>`
    update tickets set status = 'revoked', bound_for = null
    where id = ${ticketId} and user_id = ${userId} and status = 'held' returning value`;
  if (!ticket) return null;
  const cents = toCents(ticket.value);
  const postings = { tickets: -cents, grants: cents };
  await post(tx, [
    { cause: `revoked:${ticketId}`, kind: 'ticket-removal', userId, ticketId, note, postings },
  ]);
  return cents;
}
