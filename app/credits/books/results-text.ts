import type { Listing } from '../../../db/tournaments/listing';
import type { Standing } from '../../../db/tournaments/standings';
import { amountInWords, formatCredits, ordinal, plural } from '../../ui/format/numbers';
import { formatMoment } from '../../ui/format/time';

/** The top of the standings as a chat message. Null until some place is final. */
export function resultsText(
  event: Listing,
  standings: Standing[],
  { timeZone, url }: { timeZone: string; url: string | null },
): string | null {
  const placed = standings.filter((standing) => standing.final);
  if (placed.length === 0 || event.startedAt === null) return null;

  const date = formatMoment(event.startedAt, 'date', timeZone);
  const state =
    event.status === 'cancelled'
      ? ' (cancelled)'
      : event.endedAt === null
        ? ' (still in play)'
        : '';
  const unlisted = event.endedAt === null ? 0 : event.entries - placed.length;
  return [
    `${event.name}, ${date}${state}`,
    `${plural(event.entries, 'entry', 'entries')}, prize pool ${amountInWords(event.poolCents, event.recordedOnly)}`,
    '',
    ...placed.map(resultLine),
    ...(unlisted > 0 ? [`and ${unlisted} more`] : []),
    ...(url ? ['', url] : []),
  ].join('\n');
}

function resultLine({ rank, name, bot, prizeCents, seatWon, bountiesCents }: Standing): string {
  const prize = seatWon
    ? `: a seat (${formatCredits(prizeCents)})`
    : prizeCents > 0
      ? `: ${formatCredits(prizeCents)}`
      : '';
  const bounties =
    bountiesCents > 0 ? `${prize ? ' +' : ':'} ${formatCredits(bountiesCents)} in bounties` : '';
  return `${ordinal(rank)} ${name}${bot ? ' (bot)' : ''}${prize}${bounties}`;
}
