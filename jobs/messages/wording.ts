/** What each kind of message says. */

import type { NamedPlayer, OwnPart, Winnings } from '../../db/messages/subjects';
import type { Listing } from '../../db/tournaments/listing';
import { amountInWords, creditsInWords, formatCredits } from '../../engine/credits';
import { firstComingFlight, nameOfDay } from '../../engine/event/flights';
import { isInPerson, stageInWords } from '../../engine/event/format';
import { must } from '../../engine/invariant';
import type { MessageFacts, MessageKind } from '../../engine/messages/kinds';
import { passedOverText } from '../../engine/messages/passed-over';
import { formatCount, ordinal, plural } from '../../engine/number-words';
import { sentenceCase } from '../../engine/sentence-case';
import { MINUTE_MS } from '../../engine/units';
import { line, type Line, type Note } from './note';
import type { Subject } from './subject';

const NAMES_SHOWN = 30;
const PLACES_SHOWN = 10;

/** `own` is given when the reader is a member who is in the event. */
export function noteOf(subject: Subject, clubName: string, own?: OwnPart): Note {
  const { kind } = subject;
  if (kind === 'standings') return standings(subject);
  if (kind === 'test') {
    return {
      title: line`A test from ${{ name: clubName }}`,
      lines: [line`It works. The club’s messages will arrive here.`],
      link: { path: '/', label: 'Open the lobby' },
    };
  }
  if (kind === 'report-answered') {
    return {
      title: line`The staff of ${{ name: clubName }} have answered your report`,
      lines: [line`The outcome is on your page of reports.`],
      link: { path: '/reports', label: 'Read the answer' },
    };
  }
  const event = must(subject.event, 'the message is about an event');
  const page = `/tournaments/${event.id}`;
  const about = { ...subject, event, own, name: { name: event.name } };
  const { title, lines, toSeat } = EVENT_WORDS[kind](about);
  return {
    title,
    lines: lines.filter((each) => each !== false),
    link:
      toSeat && !isInPerson(event)
        ? { path: `${page}/play`, label: 'Go to your table' }
        : { path: page, label: 'Open the tournament' },
  };
}

interface About extends Subject {
  event: Listing;
  name: { name: string };
  own: OwnPart | undefined;
}

type Words = (about: About) => { title: Line; lines: (Line | false)[]; toSeat?: boolean };

const EVENT_WORDS: Record<Exclude<MessageKind, 'standings' | 'test' | 'report-answered'>, Words> = {
  'registration-open': ({ event, name }) => ({
    title: line`Registration is open for ${name}`,
    lines: [
      ...starts(event),
      isInPerson(event) && line`It is played in person.`,
      price(event),
      event.guestsOnly && line`It is for invited players only.`,
      event.ticketsOnly && line`Entry is by ticket only.`,
    ],
  }),
  moved: ({ event, name }) => ({ title: line`${name} has moved`, lines: starts(event) }),
  'starts-soon': ({ event, name, facts, players, playerCount }) => ({
    title: line`${event.days ? 'Flight 1 of ' : ''}${name} starts ${timeLeft(facts.at)}`,
    lines: [
      line`Starts ${{ at: must(facts.at) }}.`,
      price(event),
      playerCount === 0
        ? line`Nobody has registered yet.`
        : line`${formatCount(playerCount)} in: ${namesOf(players, playerCount)}`,
    ],
  }),
  reminder: ({ event, name, facts }) => ({
    title: line`${event.days ? 'Flight 1 of ' : ''}${name} starts ${timeLeft(facts.at)}`,
    lines: [line`You are registered. It starts ${{ at: must(facts.at) }}.`],
  }),
  started: ({ event, name, own, facts }) => ({
    title: facts.stage
      ? line`${stageName(facts)} of ${name} has started`
      : line`${name} has started`,
    lines: [
      own && !isInPerson(event)
        ? line`Take your seat. Your blinds are posted even while you are away.`
        : field(event),
    ],
    toSeat: own !== undefined,
  }),
  'late-entry-closing': ({ event, name }) => ({
    title: line`Late entry to ${event.days ? 'this flight of ' : ''}${name} closes ${timeLeft(event.lateRegUntil)}`,
    lines: [
      field(event),
      price(event),
      event.format === 'standard' || isInPerson(event)
        ? line`It closes sooner if the money comes near.`
        : line`It may close sooner.`,
    ],
  }),
  'blinding-out': ({ name }) => ({
    title: line`You are blinding out of ${name}`,
    lines: [line`Your time ran out, so your hands are folded until you are back.`],
    toSeat: true,
  }),
  'next-stage': ({ name, facts }) => ({
    title: line`${stageName(facts)} of ${name} starts ${timeLeft(facts.at)}`,
    lines: [line`You are in it. Be at your table by ${{ at: must(facts.at) }}.`],
    toSeat: true,
  }),
  'final-table': ({ event, name, players, playerCount }) => ({
    title: line`${name} is at its final table`,
    lines: [namesOf(players, playerCount), field(event)],
  }),
  'seat-opened': ({ event, name, facts: { refusal, cents = 0, ticket, number: flight } }) => {
    if (refusal !== undefined) {
      return {
        title: line`You missed a seat in ${name}`,
        lines: [[passedOverText(refusal)]],
      };
    }
    const at = (flight ? event.days?.[flight - 1]?.startsAt : event.startsAt) ?? 0;
    return {
      title: line`A seat has opened: you are in ${flight ? `flight ${flight} of ` : ''}${name}`,
      lines: [
        cents > 0 &&
          !event.recordedOnly &&
          line`You paid ${ticket ? 'with a ticket' : creditsInWords(cents)}.`,
        at > Date.now() && line`It starts ${{ at }}. You can unregister until then.`,
      ],
      toSeat: at <= Date.now(),
    };
  },
  won: ({ event, name, season, facts: { cents = 0, ticket } }) => {
    if (!ticket && event.status === 'cancelled') {
      return {
        title: line`You get ${creditsInWords(cents)} from ${name}`,
        lines: [line`It was cancelled, and your share of its prizes is in your wallet.`],
      };
    }
    if (!ticket) {
      return {
        title: line`You won ${creditsInWords(cents)} in ${name}`,
        lines: [line`Your prize is in your wallet.`],
      };
    }
    return {
      title: season ? line`You won a ticket to ${name}` : line`You won a ticket in ${name}`,
      lines: [
        season !== null && line`It is your prize in ${{ name: season.name }}.`,
        line`It is worth ${creditsInWords(cents)}.`,
        season === null && line`It enters you in the satellite’s target, if that can be done.`,
      ],
    };
  },
  results: ({ event, name, players, own, facts: { corrected = false } }) => ({
    title: line`${corrected ? 'Corrected results' : 'Results'} of ${name}`,
    lines: [
      corrected && line`A player has been disqualified since the finish.`,
      own?.place != null &&
        line`You finished ${ordinal(own.place)} of ${formatCount(event.entries)}${winnings(event, own, ', and won ')}.`,
      ...players
        .slice(0, PLACES_SHOWN)
        .map(
          ({ name, place, ...won }) =>
            place !== null && line`${ordinal(place)}: ${{ name }}${winnings(event, won, ', ')}`,
        ),
      field(event),
    ],
  }),
  cancelled: ({ event, name, facts }) => {
    if (facts.stage) {
      const next = event.registrationOpen ? firstComingFlight(event.days) : null;
      return {
        title: line`${stageName(facts)} of ${name} is cancelled`,
        lines: [
          line`It had too few players, and its entries are refunded.`,
          next !== null && must(starts(event)[next - 1]),
        ],
      };
    }
    return {
      title: line`${name} is cancelled`,
      lines: [
        event.recordedOnly
          ? line`No result is recorded.`
          : event.startedAt === null || isInPerson(event)
            ? line`Every entry has been refunded.`
            : line`It was stopped during play. Its page shows what was paid.`,
      ],
    };
  },
};

function standings(subject: Subject): Note {
  const { id, name, status } = must(subject.season, 'the season is still there');
  return {
    title: line`${status === 'closed' ? 'Final standings' : 'Standings'} of ${{ name }}`,
    lines: subject.standings
      .slice(0, PLACES_SHOWN)
      .map(
        ({ place, name, points }) =>
          line`${ordinal(place)}: ${{ name }}, ${formatCredits(points)} ${points === 100 ? 'point' : 'points'}`,
      ),
    link: { path: `/seasons/${id}`, label: 'Open the standings' },
  };
}

/** One line, or one for each day. */
function starts({ startsAt, days, minPlayers }: Listing): Line[] {
  if (days) {
    return days.map(
      ({ startsAt: at }, index) => line`${stageName(nameOfDay(days, index))} starts ${{ at }}.`,
    );
  }
  return startsAt === null
    ? [line`Starts when ${plural(minPlayers, 'player')} have registered.`]
    : [line`Starts ${{ at: startsAt }}.`];
}

/** Empty if nothing was won, and otherwise it begins with `lead`. */
function winnings(
  event: Listing,
  { prizeCents, seatWon, bountiesCents }: Winnings,
  lead: string,
): string {
  const parts = [
    prizeCents > 0 &&
      `${seatWon ? 'a seat worth ' : ''}${amountInWords(prizeCents, event.recordedOnly)}`,
    bountiesCents > 0 && `${amountInWords(bountiesCents, event.recordedOnly)} in bounties`,
  ].filter(Boolean);
  return parts.length > 0 ? lead + parts.join(' and ') : '';
}

function price({ buyInCents, feeCents, guaranteeCents, recordedOnly }: Listing): Line {
  if (recordedOnly) return line`It is only recorded, and takes no credits.`;
  const cents = buyInCents + feeCents;
  const cost = cents === 0 ? 'It is free to enter' : `It costs ${creditsInWords(cents)}`;
  return line`${cost}${guaranteeCents > 0 ? `, with ${creditsInWords(guaranteeCents)} guaranteed` : ''}.`;
}

function field({ entries, poolCents, recordedOnly }: Listing): Line {
  const prizes = poolCents > 0 ? `, and ${amountInWords(poolCents, recordedOnly)} in prizes` : '';
  return line`${plural(entries, 'entry', 'entries')}${prizes}.`;
}

function namesOf(players: NamedPlayer[], count: number): Line {
  const shown = players.slice(0, NAMES_SHOWN);
  const names = shown.flatMap(({ name }, index) => line`${index > 0 ? ', ' : ''}${{ name }}`);
  return count > shown.length
    ? line`${names} and ${formatCount(count - shown.length)} more`
    : names;
}

/** Worked out as the message leaves, so one that was held up does not promise too much. */
function timeLeft(at: number | null | undefined): string {
  const minutes = Math.round(((at ?? 0) - Date.now()) / MINUTE_MS);
  if (minutes < 1) return 'now';
  return minutes >= 58 && minutes <= 60 ? 'in an hour' : `in ${plural(minutes, 'minute')}`;
}

function stageName({ stage = 'round', number = 1 }: MessageFacts): string {
  return sentenceCase(stageInWords({ stage, number }));
}
