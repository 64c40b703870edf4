import { noteSeen } from '../../db/members/last-seen';
import { readOverview } from '../../db/members/overview';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite } from '../http/access/invite-cookie.server';
import { logoPath } from '../pictures/logo-path';
import type { Frame } from './use-frame';

export async function loadFrame(args: RouteArgs): Promise<Frame> {
  const { context } = args;
  const [viewer, club] = await Promise.all([context.viewer(), context.club()]);
  const { name, colour, timeZone, membersOnly, signUp } = club;
  const takesSignUps = signUp !== 'invite' || (await heldInvite(args)) !== undefined;
  const { logoVersion, unseen, ...overview } = await readOverview(
    context.db.sql,
    viewer?.id ?? null,
  );
  if (viewer && unseen) {
    // The page neither waits for this nor fails with it, so it still loads when the disk is full.
    noteSeen(context.db.sql, viewer.id).catch((err: unknown) =>
      context.log.debug({ err }, 'A visit was not noted'),
    );
  }
  const logoUrl = logoVersion && logoPath(logoVersion);
  return {
    viewer,
    club: { name, colour, timeZone, membersOnly, takesSignUps, logoUrl },
    ...overview,
    origin: await context.origin(),
    now: Date.now(),
  };
}
