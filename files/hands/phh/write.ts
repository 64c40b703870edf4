import { stringify } from 'smol-toml';
import { gameOf, gameRulesOf } from '../../../engine/cards/games';
import type { HandEvent } from '../../../engine/hand/events';
import type { HandSetup } from '../../../engine/hand/hand';
import { decimalCredits, type HandDetails } from '../../../engine/history/details';
import type { HandRecord } from '../../../engine/history/record';
import { finalView, type SeenHand } from '../../../engine/history/seen';
import { sumOf } from '../../../engine/prizes/apportion';
import type { Chips, Seat } from '../../../engine/units';
import { playerLabel } from './fault';
import { VARIANTS } from './variants';

/** One table of a `.phhs`, ending in a blank line, so that a file is its hands joined. */
export function writePhh(hand: SeenHand, details?: HandDetails, name = hand.record.number): string {
  const { record } = hand;
  const { players, stakes } = record.setup;
  const finish = details?.finishes.find(({ seat }) => seat === hand.viewer);
  const fields = {
    variant: VARIANTS[gameOf(record.setup)],
    ante_trimming_status: stakes.anteKind === 'each',
    ...forcedBets(hand),
    min_bet: stakes.big,
    starting_stacks: players.map(({ stack }) => stack),
    actions: record.events.flatMap((each) => actionsOf(each, hand)),
    event: details && wellFormed(details.event.name),
    ...(details && dateFields(details.startedAt)),
    hand: record.number,
    level: record.level,
    seats: players.map(({ seat }) => seat),
    seat_count: record.seatCount,
    table: record.table,
    players: record.players.map(({ name }) => wellFormed(name)),
    finishing_stacks: finalView(record).players.map(({ stack }) => stack),
    _small_blind: deadSmallBlind(record.setup),
    ...stakeFields(record),
    ...(record.stage && {
      [record.stage.stage === 'round' ? '_round' : '_flight']: record.stage.number,
    }),
    _room_hand: details?.id,
    _finish_place: finish?.place,
    _finish_prize: finish && decimalCredits(finish.prizeCents),
  };
  const table = stringify({ [name]: fields }).trimEnd();
  // A TOML local time, which `stringify` would write with milliseconds.
  const time = details ? `\ntime = ${details.startedAt.toISOString().slice(11, 19)}` : '';
  return `${table}${time}\n\n`;
}

/** Each list has a value for each player. Chips that were bought come after `finishing_stacks`. */
function stakeFields({ players, bounties, purchases }: HandRecord): Record<string, unknown> {
  const totals = <T extends { seat: Seat }>(items: T[], amount: (item: T) => number): number[] =>
    players.map(({ seat }) => sumOf(items.filter((item) => item.seat === seat).map(amount)));
  const hasBounties = players.some(({ bountyCents }) => bountyCents !== undefined);
  return {
    _bounties: hasBounties
      ? players.map(({ bountyCents = 0 }) => decimalCredits(bountyCents))
      : undefined,
    _bounties_won: bounties && totals(bounties, (won) => won.paidCents).map(decimalCredits),
    _chips_bought: purchases && totals(purchases, (bought) => bought.chips),
  };
}

/** Both lists give the small blind first, even heads-up, where `p1` is the big blind. */
function forcedBets({ record }: SeenHand): { antes: Chips[]; blinds_or_straddles: Chips[] } {
  const { players, positions, stakes } = record.setup;
  const seats = players.map(({ seat }) => seat);
  if (seats.length === 2) seats.reverse();
  const blindOf = (seat: Seat): Chips =>
    seat === positions.bigBlind ? stakes.big : seat === positions.smallBlind ? stakes.small : 0;
  const paysAnte = (seat: Seat): boolean =>
    stakes.anteKind === 'each' || seat === positions.bigBlind;
  return {
    antes: seats.map((seat) => (paysAnte(seat) ? stakes.ante : 0)),
    blinds_or_straddles: seats.map(blindOf),
  };
}

/** Nobody posts it, but it counts towards the pot limit. */
function deadSmallBlind(setup: HandSetup): Chips | undefined {
  const isDead = setup.players.every(({ seat }) => seat !== setup.positions.smallBlind);
  return isDead && gameRulesOf(setup).potLimit ? setup.stakes.small : undefined;
}

function actionsOf(event: HandEvent, { record, cards }: SeenHand): string[] {
  const label = (seat: Seat): string =>
    playerLabel(record.setup.players.findIndex((player) => player.seat === seat));
  switch (event.type) {
    case 'dealt': {
      const unknown = '??'.repeat(gameRulesOf(record.setup).holeCards);
      return cards.map((hole, index) => `d dh ${playerLabel(index)} ${hole?.join('') ?? unknown}`);
    }
    case 'acted': {
      const raise = `cbr ${event.bet}`;
      const verbs = { fold: 'f', check: 'cc', call: 'cc', bet: raise, raise };
      return [`${label(event.seat)} ${verbs[event.move]}`];
    }
    case 'board':
      return [`d db ${event.cards.join('')}`];
    case 'shown':
      return [`${label(event.seat)} sm ${event.cards.join('')}`];
    case 'mucked':
      return [`${label(event.seat)} sm`];
    default:
      return [];
  }
}

function dateFields(at: Date): Record<string, number | string> {
  const [year, month, day] = [at.getUTCFullYear(), at.getUTCMonth() + 1, at.getUTCDate()];
  return { year, month, day, time_zone: 'UTC' };
}

/** TOML has no way to write half of a surrogate pair. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}
