/** What each kind of message says. */

import type { NamedPlayer, OwnPart } from '../../db/messages/subjects';
import type { Listing } from '../../db/tournaments/listing';
import { formatCredits } from '../../engine/credits';
import { must } from '../../engine/invariant';
import type { MessageFacts, MessageKind } from '../../engine/messages/kinds';
import { passedOverText } from '../../engine/messages/passed-over';
import { formatCount, ordinal, plural } from '../../engine/number-words';
import { MINUTE_MS, type Cents } from '../../engine/units';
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
    link: toSeat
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
      event.startsAt === null
        ? line`Starts when ${plural(event.minPlayers, 'player')} have registered.`
        : line`Starts ${{ at: event.startsAt }}.`,
      price(event),
      event.guestsOnly && line`It is for invited players only.`,
      event.ticketsOnly && line`Entry is by ticket only.`,
    ],
  }),
  'starts-soon': ({ event, name, facts, players, playerCount }) => ({
    title: line`${name} starts ${timeLeft(facts.at)}`,
    lines: [
      line`Starts ${{ at: must(facts.at) }}.`,
      price(event),
      playerCount === 0
        ? line`Nobody has registered yet.`
        : line`${formatCount(playerCount)} in: ${namesOf(players, playerCount)}`,
    ],
  }),
  reminder: ({ name, facts }) => ({
    title: line`${name} starts ${timeLeft(facts.at)}`,
    lines: [line`You are registered. It starts ${{ at: must(facts.at) }}.`],
  }),
  started: ({ event, name, own, facts }) => ({
    title: facts.stage
      ? line`${stageName(facts)} of ${name} has started`
      : line`${name} has started`,
    lines: [
      own ? line`Take your seat. Your blinds are posted even while you are away.` : field(event),
    ],
    toSeat: own !== undefined,
  }),
  'late-entry-closing': ({ event, name }) => ({
    title: line`Late entry to ${event.days ? 'this flight of ' : ''}${name} closes ${timeLeft(event.lateRegUntil)}`,
    lines: [
      field(event),
      price(event),
      event.format === 'standard'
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
  'seat-opened': ({ event, name, facts: { refusal, cents = 0, ticket } }) => {
    if (refusal !== undefined) {
      return {
        title: line`You missed a seat in ${name}`,
        lines: [[passedOverText(refusal)]],
      };
    }
    return {
      title: line`A seat has opened: you are in ${name}`,
      lines: [
        cents > 0 && line`You paid ${ticket ? 'with a ticket' : credits(cents)}.`,
        event.status === 'registering' &&
          event.startsAt !== null &&
          line`It starts ${{ at: event.startsAt }}. You can unregister until then.`,
      ],
      toSeat: event.status !== 'registering',
    };
  },
  won: ({ name, season, facts: { cents = 0, ticket } }) => {
    if (!ticket) {
      return {
        title: line`You won ${credits(cents)} in ${name}`,
        lines: [line`Your prize is in your wallet.`],
      };
    }
    return {
      title: season ? line`You won a ticket to ${name}` : line`You won a ticket in ${name}`,
      lines: [
        season !== null && line`It is your prize in ${{ name: season.name }}.`,
        line`It is worth ${credits(cents)}.`,
      ],
    };
  },
  results: ({ event, name, players, own }) => ({
    title: line`Results of ${name}`,
    lines: [
      own?.place != null &&
        line`You finished ${ordinal(own.place)} of ${formatCount(event.entries)}${
          own.prizeCents > 0 ? `, and won ${credits(own.prizeCents)}` : ''
        }.`,
      ...players
        .slice(0, PLACES_SHOWN)
        .map(
          ({ name, place, prizeCents }) =>
            place !== null &&
            line`${ordinal(place)}: ${{ name }}${prizeCents > 0 ? `, ${credits(prizeCents)}` : ''}`,
        ),
      field(event),
    ],
  }),
  cancelled: ({ event, name }) => ({
    title: line`${name} is cancelled`,
    lines: [
      event.startedAt === null
        ? line`Every entry has been refunded.`
        : line`It was stopped during play. Its page shows what was paid.`,
    ],
  }),
};

function standings(subject: Subject): Note {
  const { id, name, status } = must(subject.season, 'the season is still there');
  return {
    title: line`${status === 'closed' ? 'Final standings' : 'Standings'} of ${{ name }}`,
    lines: subject.standings
      .slice(0, PLACES_SHOWN)
      .map(
        ({ place, name, points }) =>
          line`${ordinal(place)}: ${{ name }}, ${inHundredths(points, 'point')}`,
      ),
    link: { path: `/seasons/${id}`, label: 'Open the standings' },
  };
}

function inHundredths(hundredths: number, unit: string): string {
  return `${formatCredits(hundredths)} ${unit}${hundredths === 100 ? '' : 's'}`;
}

function credits(cents: Cents): string {
  return inHundredths(cents, 'credit');
}

function price({ buyInCents, feeCents, guaranteeCents }: Listing): Line {
  const cents = buyInCents + feeCents;
  const cost = cents === 0 ? 'It is free to enter' : `It costs ${credits(cents)}`;
  return line`${cost}${guaranteeCents > 0 ? `, with ${credits(guaranteeCents)} guaranteed` : ''}.`;
}

function field({ entries, poolCents }: Listing): Line {
  const prizes = poolCents > 0 ? `, and ${credits(poolCents)} in prizes` : '';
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

function stageName({ stage, number = 1 }: MessageFacts): string {
  if (stage === 'final-day') return 'The final day';
  return `${stage === 'flight' ? 'Flight' : 'Round'} ${number}`;
}
