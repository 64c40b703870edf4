import { ROLES, type Role } from '../members/member';

export const SCOPES = ['read', 'play', 'events', 'club'] as const;
export type Scope = (typeof SCOPES)[number];

const LEAST_ROLE: Record<Scope, Role> = {
  read: 'member',
  play: 'member',
  events: 'director',
  club: 'admin',
};

/** A token works within these, whatever it was given when its member had another role. */
export function scopesOf(role: Role): Scope[] {
  return SCOPES.filter((scope) => ROLES.indexOf(role) >= ROLES.indexOf(LEAST_ROLE[scope]));
}
