import type { PrizePlan } from '../prizes/plan';
import type { Structure } from '../structures/structure';
import { SECOND_MS, type Cents } from '../units';
import { bountyOf, type Bounty } from './bounty';
import { formatOf, type EventFormat } from './format';
import { rebuysOf, type RebuyTerms } from './rebuys';
import type { EventSettings } from './settings';

/** An event as it is stored: its settings, and what they came to when they were given. */
export interface EventTerms<Settings = EventSettings> {
  settings: Settings;
  /** Copied, so that editing a structure changes no event. */
  structure: Structure;
  /** A satellite's is seats, at its target's price. */
  plan: PrizePlan;
  /** Guaranteed seats count at their cost. */
  guaranteeCents: Cents;
  /** With flights: the start of each, and then of the final day. */
  dayStarts?: number[];
}

/** What play depends on. Any setting that is not named here comes through as it is. */
export interface Rules extends Omit<EventSettings, NotForPlay | Restated> {
  structure: Structure;
  format: EventFormat;
  bounty: Bounty;
  rebuys: RebuyTerms | null;
  prizes: PrizePlan;
  /** On the level clock, from the start. 0 closes registration at the start. */
  lateRegistrationMs: number;
  actionMs: number;
  timeBankMs: number;
  disconnectMs: number;
  /** The minute of each UTC hour at which a break falls due, or null for no hourly breaks. */
  hourlyBreakMinute: number | null;
}
type NotForPlay = 'name' | 'structureId' | 'startsAt' | 'laterStarts' | 'passwordHash' | 'guestIds';
type Restated =
  | keyof RebuyTerms
  | 'bountyCents'
  | 'progressiveBounty'
  | 'mysteryBounty'
  | 'envelopePlayers'
  | 'format'
  | 'roundBreakSeconds'
  | 'flightLevels'
  | 'prizes'
  | 'hourlyBreaks'
  | `${'lateReg' | 'action' | 'timeBank' | 'disconnect'}Seconds`;

/** On the club's clocks. */
const HOURLY_BREAK_MINUTE = 55;

/** `zoneOffsetMinutes` is the club's, since some time zones are not whole hours from UTC. */
export function rulesOf(
  {
    settings,
    structure,
    plan,
    guaranteeCents,
    dayStarts = [],
  }: EventTerms<Omit<EventSettings, NotForPlay>>,
  zoneOffsetMinutes = 0,
): Rules {
  const breakMinute = (HOURLY_BREAK_MINUTE - (zoneOffsetMinutes % 60) + 60) % 60;
  return {
    ...settings,
    structure,
    guaranteeCents,
    prizes: plan,
    bounty: bountyOf(settings.bountyCents, settings),
    format: formatOf(settings, dayStarts),
    rebuys: rebuysOf(settings),
    lateRegistrationMs: settings.lateRegSeconds * SECOND_MS,
    actionMs: settings.actionSeconds * SECOND_MS,
    timeBankMs: settings.timeBankSeconds * SECOND_MS,
    disconnectMs: settings.disconnectSeconds * SECOND_MS,
    hourlyBreakMinute: settings.hourlyBreaks ? breakMinute : null,
  };
}
