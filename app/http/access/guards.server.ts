import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import type { Viewer } from '../../../db/members/sessions';
import { refusePage } from '../refuse-page';
import { isStaff, mayLook } from './access';
import { withNext } from './next-page';

/** A route's loader runs side by side with its parents', so each calls a guard of its own. */
export type RouteArgs = Pick<LoaderFunctionArgs, 'request' | 'context'>;

/** For what a visitor may see, unless the room is for members only. */
export async function requireViewer(args: RouteArgs): Promise<Viewer | null> {
  const [viewer, club] = await Promise.all([args.context.viewer(), args.context.club()]);
  return mayLook(viewer, club) ? viewer : requireMember(args);
}

export async function requireMember({ request, context }: RouteArgs): Promise<Viewer> {
  const viewer = await context.viewer();
  if (viewer) return viewer;
  const { pathname, search } = new URL(request.url);
  throw redirect(withNext('/sign-in', pathname + search));
}

export async function requireStaff(args: RouteArgs): Promise<Viewer> {
  const viewer = await requireMember(args);
  if (isStaff(viewer)) return viewer;
  throw refusePage(403, 'Staff only', 'This page is for the club’s admins and directors.');
}

export async function requireAdmin(args: RouteArgs): Promise<Viewer> {
  const viewer = await requireMember(args);
  if (viewer.role === 'admin') return viewer;
  throw refusePage(403, 'Admins only', 'This page is for the club’s admins.');
}
