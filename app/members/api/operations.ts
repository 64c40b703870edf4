import { z } from 'zod';
import { listMembersByJoining, MEMBER_GROUPS } from '../../../db/members/directory';
import { ROLES } from '../../../engine/members/roles';
import { operation } from '../../http/api/operation';
import { cursorOf, idPageQuery, nextCursor } from '../../http/api/paging';
import { sentencesOf } from '../../http/api/refusals';
import { search } from '../../http/api/values';
import { actOnMember, MEMBER_PROBLEMS, type MemberAct } from '../acts.server';
import { memberJson, memberShape, readMemberJson } from './shapes';

const memberAction = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['decline', 'suspend', 'reinstate', 'mute', 'unmute']) }),
  z.strictObject({ action: z.literal('set_role'), role: z.enum(ROLES) }),
  z.strictObject({ action: z.literal('rename'), name: z.string() }),
]);

function actOf(sent: z.output<typeof memberAction>): MemberAct {
  if (sent.action === 'set_role') return { intent: 'set-role', role: sent.role };
  return sent.action === 'rename' ? { intent: 'rename', name: sent.name } : { intent: sent.action };
}

export const memberOperations = [
  operation({
    id: 'listMembers',
    method: 'GET',
    path: '/members',
    summary: 'The members, in the order that they joined',
    access: 'club',
    query: idPageQuery.extend({ search, group: z.enum(MEMBER_GROUPS).optional() }),
    answer: z.object({ members: z.array(memberShape), next_cursor: nextCursor }),
    async run({ context, query }) {
      const { rows, next } = await listMembersByJoining(context.db.sql, query);
      return { members: rows.map(memberJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getMember',
    method: 'GET',
    path: '/members/{id}',
    summary: 'A member',
    access: 'club',
    answer: memberShape,
    run: ({ context, params }) => readMemberJson(context.db.sql, params.id),
  }),

  operation({
    id: 'approveMember',
    method: 'POST',
    path: '/members/{id}/approval',
    summary: 'Approve a sign-up, which gives the starting credits',
    access: 'club',
    movesCredits: true,
    answer: memberShape,
    refusals: sentencesOf(MEMBER_PROBLEMS),
    async run({ context, caller, params }) {
      const who = { adminId: caller.member.id, memberId: params.id };
      const done = await actOnMember(context, who, { intent: 'approve' });
      return done.ok ? readMemberJson(context.db.sql, params.id) : done;
    },
  }),

  operation({
    id: 'actOnMember',
    method: 'POST',
    path: '/members/{id}/actions',
    summary: 'Decline, suspend, mute, rename or give a role',
    access: 'club',
    body: memberAction,
    answer: memberShape,
    refusals: sentencesOf(MEMBER_PROBLEMS),
    async run({ context, caller, params, body }) {
      const who = { adminId: caller.member.id, memberId: params.id };
      const done = await actOnMember(context, who, actOf(body));
      return done.ok ? readMemberJson(context.db.sql, params.id) : done;
    },
  }),
];
