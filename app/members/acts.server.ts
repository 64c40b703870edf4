/** What an admin can do to one member, from the list or from the member's own page. */
import { z } from 'zod';
import { adjustWallet, removeTicket } from '../../club/credits/grants';
import { issueResetLink } from '../../club/members/links';
import { changeMember, renameMember, type ActOnMember } from '../../club/members/manage';
import { removeAvatar } from '../../club/pictures/avatar';
import { NAME_PROBLEMS, type NameRefusal } from '../../engine/members/names';
import { ROLES } from '../../engine/members/roles';
import type { Outcome } from '../../engine/outcome';
import { lineOfText } from '../../engine/text';
import type { RequestContext } from '../http/context';
import { creditsField } from '../http/forms/field-schemas.server';

export const reason = lineOfText('Give a reason. The member will see it.', 200);

export const memberActSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.enum(['approve', 'decline', 'suspend', 'reinstate', 'mute', 'unmute']) }),
  z.object({ intent: z.literal('set-role'), role: z.enum(ROLES) }),
  z.object({ intent: z.literal('rename'), name: z.string() }),
  z.object({ intent: z.enum(['reset-link', 'remove-avatar']) }),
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

type MemberOutcome = Outcome<keyof typeof MEMBER_PROBLEMS, { path?: string }>;

/** Picks the command. `path` is that of a new reset link. */
export function actOnMember(
  context: RequestContext,
  who: ActOnMember,
  act: MemberAct,
): Promise<MemberOutcome> {
  switch (act.intent) {
    case 'grant':
    case 'removal':
    case 'ticket-grant':
      return adjustWallet(context, { ...who, ...act, type: act.intent, amountCents: act.amount });
    case 'ticket-removal':
      return removeTicket(context, { ...who, ...act });
    case 'reset-link':
      return issueResetLink(context, who);
    case 'remove-avatar':
      return removeAvatar(context, who);
    case 'rename':
      return renameMember(context, who.memberId, act.name, who.adminId);
    case 'set-role':
      return changeMember(context, who, { type: act.intent, role: act.role });
    default:
      return changeMember(context, who, { type: act.intent });
  }
}
