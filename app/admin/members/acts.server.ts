/** What an admin can do to one member, from the list or from the member's own page. */
import { z } from 'zod';
import { adjustWallet, removeTicket } from '../../../db/credits/grants';
import {
  changeMember,
  issueResetLink,
  renameMember,
  type ActOnMember,
  type MemberChange,
} from '../../../db/members/manage';
import { ROLES } from '../../../db/members/member';
import { NAME_PROBLEMS } from '../../../db/members/names';
import { lineOfText } from '../../../db/text';
import { announceWallets } from '../../../live/announce';
import { ACCESS_CHANGES } from '../../../live/subjects';
import { creditsField } from '../../forms/field-schemas.server';
import type { RequestContext } from '../../http/context';

const reason = lineOfText('Give a reason. The member will see it.', 200);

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

const PROBLEMS = {
  'no-such-member': 'This member has left the club.',
  'already-changed': 'That is so already. Load the page again to see how things stand.',
  'last-admin': 'This is the club’s last admin. Make somebody else an admin first.',
  'already-done': 'That was sent twice, and has been done once.',
  'too-few-credits': { amount: 'That is more than they have.' },
  'no-such-ticket': 'They no longer hold that ticket.',
};

export type ActResult = { problem: string | Record<string, string> } | { resetPath: string } | null;

export async function actOnMember(
  context: RequestContext,
  who: ActOnMember,
  act: z.output<typeof memberActSchema>,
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
      if (!result.ok) return { problem: PROBLEMS[result.refusal] };
      announceWallets(bus, [who.memberId]);
      return null;
    }
    case 'reset-link': {
      const link = await issueResetLink(db, who);
      return link.ok ? { resetPath: link.path } : { problem: PROBLEMS[link.refusal] };
    }
    case 'rename': {
      const renamed = await renameMember(db, who.memberId, act.name, who.adminId);
      if (!renamed.ok) {
        const { refusal } = renamed;
        return {
          problem:
            refusal === 'no-such-member' ? PROBLEMS[refusal] : { name: NAME_PROBLEMS[refusal] },
        };
      }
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
  if (!changed.ok) return { problem: PROBLEMS[changed.refusal] };
  context.bus.publish(ACCESS_CHANGES, { playerId: who.memberId });

  if (to.type === 'decline') {
    // If Auth is down the account stays, and opens nothing: its profile is closed.
    const deleted = await context.accounts.deleteAccount(who.memberId);
    if (!deleted.ok)
      context.log.warn({ refusal: deleted.refusal }, 'A declined account was not deleted');
  }
  return null;
}
