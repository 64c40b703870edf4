import type { Scope } from '../../engine/members/roles';

export const SCOPE_WORDS: Record<Scope, { name: string; allows: string }> = {
  read: { name: 'Read', allows: 'See the room, your wallet and your finished hands.' },
  play: { name: 'Play', allows: 'Spend your credits and play, in events that allow programs.' },
  events: { name: 'Events', allows: 'Create and run tournaments, templates and blind structures.' },
  club: {
    name: 'Club',
    allows: 'Manage members, their roles and credits, seasons and the club’s settings.',
  },
};
