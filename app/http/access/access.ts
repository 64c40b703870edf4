import type { Viewer } from '../../../db/members/sessions';
import type { Club } from '../../../db/settings/club';

export function mayLook(viewer: Viewer | null, club: Pick<Club, 'membersOnly'>): boolean {
  return viewer !== null || !club.membersOnly;
}

/** An admin or a tournament director. */
export function isStaff(viewer: Pick<Viewer, 'role'> | null): boolean {
  return viewer !== null && viewer.role !== 'member';
}
