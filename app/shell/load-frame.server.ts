import { readOverview } from '../../db/members/overview';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite } from '../http/access/invite-cookie.server';
import type { Frame } from './use-frame';

export async function loadFrame(args: RouteArgs): Promise<Frame> {
  const { context } = args;
  const [viewer, club] = await Promise.all([context.viewer(), context.club()]);
  const { name, timeZone, membersOnly, signUp } = club;
  const takesSignUps = signUp !== 'invite' || (await heldInvite(args)) !== undefined;
  const { logoVersion, ...overview } = await readOverview(context.db.sql, viewer?.id ?? null);
  const logoUrl = logoVersion && `/logo.webp?v=${logoVersion}`;
  return {
    viewer,
    club: { name, timeZone, membersOnly, takesSignUps, logoUrl },
    ...overview,
    origin: await context.origin(),
    now: Date.now(),
  };
}
