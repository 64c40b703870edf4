/** What an admin can do to one member, from the list or from the member's own page. */
import { z } from 'zod';
import { adjustWallet, removeTicket } from '../../db/credits/grants';
import {
  changeMember,
  issueResetLink,
  renameMember,
  type ActOnMember,
  type MemberChange,
} from '../../db/members/manage';
import { ROLES } from '../../db/members/member';
import { NAME_PROBLEMS, type NameRefusal } from '../../db/members/names';
import type { Refused } from '../../db/outcome';
import { lineOfText } from '../../db/text';
import { announceWallets } from '../../live/announce';
import { ACCESS_CHANGES } from '../../live/subjects';
import type { RequestContext } from '../http/context';
import { creditsField } from '../http/forms/field-schemas.server';

export const reason = lineOfText('Give a reason. The member will see it.', 200);

export const memberActSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.enum(['approve', 'decline', 'suspend', 'reinstate', 'mute', 'unmute']) }),
  z.object({ intent: z.literal('set-role'), role: z.enum(ROLES) }),
  z.object({ intent: z.literal('rename'), name: z.string() }),
  z.object({ intent: z.literal('reset-link') }),
  z.object({
    intent: z.enum(['grant', 'removal', 'ticket-grant']),
    amount: creditsField.refine((cents) => cents > 0, 'Enter an amount above zero.'),
    reason,
    key: z.guid(),
  }),
  z.object({ intent: z.literal('ticket-removal'), ticketId: z.guid(), reason }),
]);

export type MemberAct = z.output<typeof memberActSchema>;

export const MEMBER_PROBLEMS = {
  ...(Object.fromEntries(
    Object.entries(NAME_PROBLEMS).map(([code, name]) => [code, { name }]),
  ) as Record<NameRefusal, { name: string }>),
  'no-such-member': 'This member has left the club.',
  'already-changed': 'That is so already. Look again to see how things stand.',
  'last-admin': 'This is the club’s last admin. Make somebody else an admin first.',
  'already-done': 'That was sent twice, and has been done once.',
  'too-few-credits': { amount: 'That is more than they have.' },
  'no-such-ticket': 'They no longer hold that ticket.',
};

export type ActResult = Refused<keyof typeof MEMBER_PROBLEMS> | { resetPath: string } | null;

export async function actOnMember(
  context: RequestContext,
  who: ActOnMember,
  act: MemberAct,
): Promise<ActResult> {
  const { db, bus } = context;
  switch (act.intent) {
    case 'grant':
    case 'removal':
    case 'ticket-grant':
    case 'ticket-removal': {
      const result = await (act.intent === 'ticket-removal'
        ? removeTicket(db, { ...who, ...act })
        : adjustWallet(db, { ...who, ...act, type: act.intent, amountCents: act.amount }));
      if (!result.ok) return result;
      announceWallets(bus, [who.memberId]);
      return null;
    }
    case 'reset-link': {
      const link = await issueResetLink(db, who);
      return link.ok ? { resetPath: link.path } : link;
    }
    case 'rename': {
      const renamed = await renameMember(db, who.memberId, act.name, who.adminId);
      if (!renamed.ok) return renamed;
      bus.publish(ACCESS_CHANGES, { playerId: who.memberId });
      return null;
    }
    case 'set-role':
      return change(context, who, { type: act.intent, role: act.role });
    default:
      return change(context, who, { type: act.intent });
  }
}

async function change(
  context: RequestContext,
  who: ActOnMember,
  to: MemberChange,
): Promise<ActResult> {
  const changed = await changeMember(context.db, who, to);
  if (!changed.ok) return changed;
  context.bus.publish(ACCESS_CHANGES, { playerId: who.memberId });

  if (to.type === 'decline') {
    // If Auth is down the account stays, and opens nothing: its profile is closed.
    const deleted = await context.accounts.deleteAccount(who.memberId);
    if (!deleted.ok)
      context.log.warn({ refusal: deleted.refusal }, 'A declined account was not deleted');
  }
  return null;
}
