import { gameOf } from '../../../engine/cards/games';
import { NO_BOUNTY } from '../../../engine/event/bounty';
import { decimalCredits, type HandDetails } from '../../../engine/history/details';
import type { HandRecord } from '../../../engine/history/record';
import { must } from '../../../engine/invariant';
import { paidIntoPool } from '../../../engine/prizes/plan';
import type { Cents, Seat } from '../../../engine/units';
import { gameInHeading } from './games';

const NUMERALS = Object.entries({
  ...{ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50 },
  ...{ XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 },
});

/** Trackers take the time from the Eastern Time in brackets. */
const EASTERN_TIME = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/New_York',
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** The two lines that say which hand this is, and where. */
export function heading(record: HandRecord, { id, event, startedAt }: HandDetails): string[] {
  const { small, big } = record.setup.stakes;
  const tournament = tournamentNumber(event.id);
  const game = gameInHeading(gameOf(record.setup));
  const isFree = event.buyInCents + event.feeCents === 0;
  const price = isFree ? 'Freeroll ' : `${priceParts(event).map(money).join('+')} USD`;
  return [
    `PokerStars Hand #${id}: Tournament #${tournament}, ${price} ${game} - ` +
      `Level ${roman(record.level)} (${small}/${big}) - ${timeOf(startedAt)}`,
    `Table '${tournament} ${record.table}' ${record.seatCount}-max ` +
      `Seat #${buttonOf(record)} is the button`,
  ];
}

/** What goes to the prizes, then the bounty if there is one, then the fee. */
export function priceParts(event: HandDetails['event']): Cents[] {
  const { buyInCents, bounty = NO_BOUNTY, feeCents } = event;
  return [...(bounty.cents > 0 ? [paidIntoPool(event, 1), bounty.cents] : [buyInCents]), feeCents];
}

export function timeOf(date: Date): string {
  const utc = date.toISOString().slice(0, 19).replace('T', ' ');
  return `${utc} UTC [${EASTERN_TIME.format(date)} ET]`.replaceAll('-', '/');
}

/** The format has no dead button, so it goes to the player who acts last, as on a live one. */
export function buttonOf(record: HandRecord): Seat {
  return must(record.players.at(-1)).seat;
}

/** Trackers know only currencies, so a credit is written as a dollar. */
export function money(cents: Cents): string {
  return `$${decimalCredits(cents)}`;
}

/** The format wants digits, and the first of a random UUID tell a room's events apart. */
export function tournamentNumber(uuid: string): number {
  return Number.parseInt(uuid.slice(0, 8), 16);
}

function roman(level: number): string {
  let left = level;
  return NUMERALS.map(([letters, value]) => {
    const times = Math.floor(left / value);
    left %= value;
    return letters.repeat(times);
  }).join('');
}
