/** The words of a shared event's picture. */
import { digest } from '../../club/revision';
import type { Club } from '../../db/settings/club';
import type { Listing } from '../../db/tournaments/listing';
import {
  eventTitle,
  formatBuyIn,
  formatName,
  poolName,
  shownPool,
  statusOf,
  styleOf,
} from '../tournaments/listing-words';
import { bountiesWon, type PodiumView } from '../tournaments/results/podium-view';
import { amountInWords, formatCount, formatCredits, ordinal, plural } from '../ui/format/numbers';
import { formatMoment } from '../ui/format/time';

export interface Poster {
  club: string;
  colour: string;
  status: string;
  title: string;
  subtitle: string;
  /** Shown unless there are `places`. */
  figures: { label: string; value: string }[];
  places: {
    playerId: string;
    name: string;
    place: number;
    label: string;
    prize: string;
    bounties: string | null;
  }[];
}

const PLACES_SHOWN = 4;

/** What the picture's font has letters for. */
const DRAWABLE = /[\x20-\u024f\u0370-\u03ce\u0400-\u052f\u1e00-\u1eff\u2010-\u2027\u20ac]/u;

export function posterOf(club: Club, event: Listing, podium: PodiumView | null): Poster {
  const start = event.startedAt ?? event.startsAt;
  const zone = club.timeZone.split('/').at(-1)?.replaceAll('_', ' ') ?? '';
  const when =
    start === null
      ? 'Starts when full'
      : `${formatMoment(start, 'day-time', club.timeZone)} (${zone})`;
  const poolCents = event.status === 'cancelled' ? 0 : shownPool(event);
  const figures = [
    poolCents > 0 && { label: poolName(event), value: formatCredits(poolCents) },
    { label: 'Buy-in', value: formatBuyIn(event) },
    event.entries > 0 && { label: 'Entries', value: formatCount(event.entries) },
  ];
  return {
    club: drawable(club.name, ''),
    colour: club.colour,
    status: podium ? 'Result' : statusOf(event).label,
    title: drawable(eventTitle(event), 'Poker tournament'),
    subtitle: [
      when,
      formatName(event),
      ...(podium ? [plural(event.entries, 'entry', 'entries')] : styleOf(event)),
    ]
      .filter(Boolean)
      .join(' · '),
    figures: figures.filter((figure) => figure !== false),
    places: (podium?.places ?? []).slice(0, PLACES_SHOWN).map((each) => ({
      playerId: each.playerId,
      name: drawable(each.name, '') + (each.bot ? ' (bot)' : ''),
      place: podium?.shape === 'level' ? 1 : each.place,
      label: each.seatWon ? 'Seat' : (each.tied > 1 ? '=' : '') + ordinal(each.place),
      prize:
        each.prizeCents > 0 && !each.seatWon
          ? amountInWords(each.prizeCents, each.recordedOnly)
          : '',
      bounties: bountiesWon(each),
    })),
  };
}

/** Chat apps keep a picture by its address, so that changes with its words, as after a correction. */
export function picturePath(club: Club, event: Listing, podium: PodiumView | null): string {
  return `/tournaments/${event.id}/picture.png?v=${digest(posterOf(club, event, podium))}`;
}

/** Emoji are dropped. A name in a script that the font lacks is left out whole, and not misspelled. */
function drawable(text: string, instead: string): string {
  const characters = Array.from(text.normalize());
  if (characters.some((one) => /\p{L}/u.test(one) && !DRAWABLE.test(one))) return instead;
  return (
    characters
      .filter((one) => DRAWABLE.test(one))
      .join('')
      .trim() || instead
  );
}
