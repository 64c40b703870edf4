/** From an account that Auth has vouched for to a session of the club's, by the club's own rules. */
import { joinClub, redeemLink, type JoinRefusal } from '../../club/members/join';
import { isAccountOpen } from '../../db/members/accounts';
import { inspectLink } from '../../db/members/links';
import { findMember } from '../../db/members/member';
import { NAME_PROBLEMS } from '../../engine/members/names';
import type { ProvenAccount } from '../../supabase/accounts';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite } from '../http/access/invite-cookie.server';
import { withNext } from '../http/access/next-page';
import type { FormProblem } from '../http/forms/refusal';
import { signInAs } from './sessions.server';
import { joinPath, type Way } from './way';

export const SUSPENDED = 'Your account is suspended. Ask one of the club’s admins about it.';

/** Where Auth confirms addresses by email, the profile is made at the first sign-in. */
export async function enter(
  args: RouteArgs,
  { userId, invited }: Pick<ProvenAccount, 'userId' | 'invited'>,
  name: string | undefined,
  way: Way,
): Promise<{ response: Response } | { problem: FormProblem }> {
  const { db } = args.context;
  const token = way.token ?? (await heldInvite(args));
  let claimPage: string | undefined;
  if (!(await findMember(db.sql, userId))) {
    const joined = await joinClub(args.context, { userId, name: name ?? '', token, invited });
    if (!joined.ok && joined.refusal !== 'already-a-member') {
      const unasked = name === undefined && joined.refusal === 'name-too-short';
      const problem = unasked
        ? { name: 'One more thing: choose the name that others will see.' }
        : joinProblem(joined.refusal);
      return { problem };
    }
  } else if (token) {
    // Somebody else's link must not land in this wallet unasked.
    if ((await inspectLink(db.sql, token))?.kind === 'claim') claimPage = joinPath(token, way.next);
    else await redeemLink(args.context, { token, userId });
  }

  // The local Auth signs in a user whom it has banned.
  if (!(await isAccountOpen(db.sql, userId))) return { problem: SUSPENDED };
  switch ((await findMember(db.sql, userId))?.status) {
    case 'active':
      return { response: await signInAs(args, userId, claimPage ?? way.next) };
    case 'pending':
      return {
        response: await signInAs(args, userId, claimPage ?? withNext('/waiting', way.next)),
      };
    case 'suspended':
      return { problem: SUSPENDED };
    default:
      return { problem: 'This account has been closed.' };
  }
}

export function joinProblem(refusal: JoinRefusal): FormProblem {
  switch (refusal) {
    case 'invite-needed':
      return 'This club is by invitation. Ask a member for the invite link.';
    case 'link-expired':
      return 'This link has been used or has run out. Ask for a new one.';
    default:
      return { name: NAME_PROBLEMS[refusal] };
  }
}
