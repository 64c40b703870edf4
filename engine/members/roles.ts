/** A director runs events. An admin also looks after members, credits and the club. */
export const ROLES = ['member', 'director', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export function hasRole(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** What an API token may be allowed to do. */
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
  return SCOPES.filter((scope) => hasRole(role, LEAST_ROLE[scope]));
}
