import { useRouteLoaderData } from '@remix-run/react';
import type { StaffEntry } from '../../db/entries/staff-entries';
import type { Overview } from '../../db/members/overview';
import type { Viewer } from '../../db/members/sessions';
import type { Cents } from '../../engine/units';
import { DEFAULT_COLOUR } from '../ui/styles/club-colour';
import { useFresh } from './reload/use-live-data';

export interface OwnSeat {
  tournamentId: string;
  tournamentName: string;
  /** The player may be waiting for the next round, also for days. */
  inRounds?: boolean;
  practice?: boolean;
}

/** What the root route loads for every page. */
export interface Frame {
  viewer: Viewer | null;
  club: {
    name: string;
    colour: string;
    timeZone: string;
    membersOnly: boolean;
    takesSignUps: boolean;
    logoUrl: string | null;
  };
  hasSeasons: boolean;
  /** Changes when anybody's avatar does. */
  avatarsVersion: string | null;
  balanceCents: Cents;
  /** The events in which the viewer has chips just now. */
  seats: OwnSeat[];
  realSeats: Overview['realSeats'];
  staffEntries: StaffEntry[];
  unheardReport: Overview['unheardReport'];
  origin: string;
  /** The server's time when this was loaded. */
  now: number;
}

/** For the error page, when not even the root route could load. */
const UNKNOWN: Frame = {
  viewer: null,
  club: {
    name: 'Shuffleup',
    colour: DEFAULT_COLOUR,
    timeZone: 'UTC',
    membersOnly: true,
    takesSignUps: false,
    logoUrl: null,
  },
  hasSeasons: false,
  avatarsVersion: null,
  balanceCents: 0,
  seats: [],
  realSeats: [],
  staffEntries: [],
  unheardReport: null,
  origin: '',
  now: 0,
};

export function useFrame(): Frame {
  return useFresh(useRouteLoaderData<Frame>('root')) ?? UNKNOWN;
}

/** The frame in these matches. Those of `useMatches` have had no background refresh. */
export function frameOf(matches: { id: string; data: unknown }[]): Frame {
  return (matches.find((match) => match.id === 'root')?.data as Frame | undefined) ?? UNKNOWN;
}
