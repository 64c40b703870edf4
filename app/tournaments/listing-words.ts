/** What the lobby, the event's page and a shared link all say about an event. */
import type { Ticket } from '../../db/credits/tickets';
import type { Listing } from '../../db/tournaments/listing';
import { costOf } from '../../engine/event/cost';
import { flightsOf, isBeforeFinalDay, presentDay, type Day } from '../../engine/event/flights';
import { isInPerson, stageTitle, type StageName } from '../../engine/event/format';
import type { Format, TournamentType } from '../../engine/event/kinds';
import { isBracket } from '../../engine/event/rounds';
import { prizePool } from '../../engine/prizes/plan';
import type { Cents } from '../../engine/units';
import { bigBlinds } from '../table/felt/amounts';
import { amountInWords, formatCredits, formatPrice, plural } from '../ui/format/numbers';
import { formatMoment } from '../ui/format/time';
import type { Tone } from '../ui/tone';
import { GAME_WORDS, gameTrait } from './game-words';

export const TYPE_NAMES: Record<TournamentType, string> = {
  MTT: 'MTT',
  SNG: 'Sit-and-go',
  SATELLITE: 'Satellite',
};

/** How many of these tickets would pay for the event. */
export function ticketsFor(event: Listing, tickets: Ticket[]): number {
  return tickets.filter(
    ({ valueCents, goodFor }) => valueCents === costOf(event) && (goodFor ?? event).id === event.id,
  ).length;
}

export function hasEnded(event: Listing): boolean {
  return event.endedAt !== null || event.status === 'completed' || event.status === 'cancelled';
}

export function isInPlay(event: Listing): boolean {
  return event.status !== 'registering' && !hasEnded(event);
}

/** It is in play, and not between two rounds or days. */
export function isBeingPlayed(event: Listing): boolean {
  return isInPlay(event) && awaitedStage(event) === null;
}

/** It has tables to watch just now. */
export function isBeingDealt(event: Listing): boolean {
  return !isInPerson(event) && isBeingPlayed(event);
}

/** `Friday Night #12`, for an event that a template has numbered. */
export function eventTitle({ name, edition }: Pick<Listing, 'name' | 'edition'>): string {
  return edition === null ? name : `${name} #${edition}`;
}

/** By the minutes in a level. */
export function speedOf({ opening: { minutes } }: Pick<Listing, 'opening'>): string {
  return minutes <= 3 ? 'Hyper' : minutes <= 6 ? 'Turbo' : minutes < 15 ? 'Regular' : 'Slow';
}

/** Such as `Hold’em`, `Turbo` and `200 BB`. */
export function styleOf(event: Listing): [game: string, speed: string, depth: string] {
  const game = gameTrait(event) || GAME_WORDS.holdem.short;
  return [game, speedOf(event), bigBlinds(event.startingStack, event.opening.big)];
}

/** What the pool is called, when the guarantee is all of it or it is not. */
export function poolName(event: Listing): string {
  return event.guaranteeCents > 0 && shownPool(event) === event.guaranteeCents
    ? 'Guaranteed'
    : 'Prize pool';
}

export function formatBuyIn(event: Pick<Listing, 'buyInCents' | 'feeCents'>): string {
  return costOf(event) === 0 ? 'Freeroll' : formatPrice(event.buyInCents, event.feeCents);
}

export function isFull({ entries, maxPlayers }: Listing): boolean {
  return maxPlayers !== null && entries >= maxPlayers;
}

/** A sit-and-go starts only when it is full, so its pool is known from the first. */
export function shownPool(event: Listing): Cents {
  const filling = event.type === 'SNG' && event.status === 'registering';
  return filling ? prizePool(event, event.minPlayers) : event.poolCents;
}

/** What the house adds to reach the guarantee. A freeroll's pool is not counted as one. */
export function overlayOf(event: Listing): Cents {
  if (event.buyInCents === 0 || event.status === 'cancelled') return 0;
  const entries = event.type === 'SNG' ? event.minPlayers : event.entries;
  const paidInCents = prizePool({ ...event, guaranteeCents: 0 }, entries, event.purchasedCents);
  return Math.max(0, event.guaranteeCents - paidInCents);
}

/** What must still close before places and prizes are final. */
export function stillOpen(event: Listing): string {
  if (isInPerson(event)) return 'the director confirms the result';
  if (event.days) return 'the final day begins';
  if (event.round && !event.registrationOpen) return 'the round ends';
  if (!event.rebuyTerms || (event.salePhase === 'closed' && event.status !== 'registering')) {
    return 'registration closes';
  }
  return event.registrationOpen ? 'registration and rebuys close' : 'rebuys close';
}

export function formatTableSize(seats: number): string {
  return seats === 2 ? 'Heads-up' : `${seats}-max`;
}

/** Null for the standard format. */
export function formatName({ format, seatsPerTable, days, recordedOnly }: Listing): string | null {
  if (days) return `${flightsOf(days).length} flights`;
  if (isInPerson({ format })) return recordedOnly ? 'In person, no credits' : 'In person';
  if (format !== 'shootout') return null;
  return isBracket(seatsPerTable) ? 'Bracket' : 'Shootout';
}

/** From the start of the first flight to that of the final day: the day in play, or else the next. */
export function qualifyingDay(event: Listing): (Day & StageName) | null {
  return event.days && isInPlay(event) && isBeforeFinalDay(event.days)
    ? presentDay(event.days)
    : null;
}

/** The round, flight or final day that is next, while nothing is played. With no time, it follows a break. */
export function awaitedStage(event: Listing): (StageName & { startsAt: number | null }) | null {
  const [day, { round }] = [qualifyingDay(event), event];
  if (day) return day.state === 'coming' ? day : null;
  if (!round?.waiting || !isInPlay(event)) return null;
  return { stage: 'round', number: round.number, startsAt: round.nextStartsAt };
}

export function statusOf(event: Listing): { label: string; tone: Tone; live?: boolean } {
  if (event.status === 'cancelled') return { label: 'Cancelled', tone: 'danger' };
  if (hasEnded(event)) return { label: 'Finished', tone: 'neutral' };
  const next = awaitedStage(event);
  if (next) {
    return event.registrationOpen && !isFull(event)
      ? { label: 'Registering', tone: 'good' }
      : { label: `${stageTitle(next)} to come`, tone: 'info' };
  }
  if (event.status === 'final_table' && event.entries > event.seatsPerTable)
    return { label: 'Final table', tone: 'accent', live: true };
  const day = qualifyingDay(event);
  if (day?.state === 'running') return { label: stageTitle(day), tone: 'info', live: true };
  if (isInPlay(event)) {
    return event.registrationOpen && !isFull(event)
      ? { label: 'Late registration', tone: 'good', live: true }
      : {
          label: event.round ? `Round ${event.round.number}` : 'Running',
          tone: 'info',
          live: true,
        };
  }
  if (event.overdue) return { label: 'Delayed', tone: 'danger' };
  return isFull(event)
    ? { label: 'Full', tone: 'neutral' }
    : { label: 'Registering', tone: 'good' };
}

/** One line, for a link's preview and a calendar. Those cannot know the reader's time zone. */
export function describeListing(event: Listing, timeZone: string): string {
  const start = event.startedAt ?? event.startsAt;
  const when =
    start === null
      ? 'Starts when full'
      : `${formatMoment(start, 'day-time', timeZone)} (${timeZone.replaceAll('_', ' ')})`;
  const poolCents = event.status === 'cancelled' ? 0 : shownPool(event);
  const pool = poolCents === event.guaranteeCents ? 'guaranteed' : 'in prizes';
  return [
    when,
    isInPerson(event) && 'In person',
    gameTrait(event),
    costOf(event) === 0 ? 'Freeroll' : `Buy-in ${formatPrice(event.buyInCents, event.feeCents)}`,
    event.bounty.cents > 0 && `${formatCredits(event.bounty.cents)} bounty`,
    poolCents > 0 && `${amountInWords(poolCents, event.recordedOnly)} ${pool}`,
    plural(event.entries, 'entry', 'entries'),
    statusOf(event).label,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Why an entry was refunded after its event had started. */
export const WHY_REMOVED: Record<Format, string> = {
  standard: 'You had not appeared when registration closed.',
  shootout: 'No table that was still in play had a seat for you.',
  in_person: 'The director took it back.',
  flights: 'Your flight had too few players, and was cancelled.',
};

/** The viewer is registered, playing or through to the final day. */
export function hasPlace({ mine }: Pick<Listing, 'mine'>): boolean {
  return mine === 'waiting' || mine === 'playing' || mine === 'qualified';
}
