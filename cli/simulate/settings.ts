import type { BotChoice } from '../../engine/bots/persona';
import { MAX_FLIGHTS } from '../../engine/event/flights';
import { MAX_SEATS, MIN_SEATS } from '../../engine/hand/hand';
import type { PrizePlan } from '../../engine/prizes/plan';
import type { SimulationSettings } from '../../engine/simulation/simulation';
import { MINUTE_MS } from '../../engine/units';
import { UserError } from '../../runtime/user-error';
import { countablePool, creditsFlag, MAX_ENTRIES, wholeFlag } from '../prizes/flags';
import { readExtras, type ExtraOptions } from './extras';
import { readGames } from './games';

export interface SimulateOptions extends ExtraOptions {
  players: string;
  seed: string;
  seats: string;
  game: string;
  type: 'mtt' | 'sng' | 'satellite';
  buyIn: string;
  guarantee: string;
  targetCost?: string;
  lateEntries?: string;
  reEntries?: string;
  lateRegistration?: string;
  shootout?: true;
  flights?: string;
  flightLevels?: string;
  botLevel?: BotChoice['level'];
  botStyle?: BotChoice['style'];
  phh?: string;
  json?: true;
}

const MAX_RE_ENTRIES = 100;
const MAX_LATE_MINUTES = 24 * 60;

export function readSettings(options: SimulateOptions): SimulationSettings {
  const players = wholeFlag('--players', options.players, 2, MAX_ENTRIES);
  const lateEntries = wholeFlag('--late-entries', options.lateEntries ?? '0', 0, MAX_ENTRIES);
  const reEntries = wholeFlag('--re-entries', options.reEntries ?? '0', 0, MAX_RE_ENTRIES);
  const mostEntries = (players + lateEntries) * (1 + reEntries);
  if (mostEntries > MAX_ENTRIES) {
    throw new UserError(
      `With those late entries and re-entries the field could reach ${mostEntries}, ` +
        `and the most is ${MAX_ENTRIES}.`,
    );
  }
  const anyLate = lateEntries + reEntries > 0;
  const lateMinutes = options.lateRegistration ?? (anyLate ? '60' : '0');
  const price = {
    buyInCents: creditsFlag('--buy-in', options.buyIn),
    guaranteeCents: creditsFlag('--guarantee', options.guarantee),
  };
  countablePool(price, mostEntries + 1);

  return {
    ...price,
    ...readExtras(options, price.buyInCents, mostEntries + 1),
    ...readFormat(options, players),
    players,
    lateEntries,
    reEntries,
    lateRegistrationMs:
      wholeFlag('--late-registration', lateMinutes, anyLate ? 1 : 0, MAX_LATE_MINUTES) * MINUTE_MS,
    seed: in32Bits(wholeFlag('--seed', options.seed, 0, Number.MAX_SAFE_INTEGER)),
    seatsPerTable: wholeFlag('--seats', options.seats, MIN_SEATS, MAX_SEATS),
    games: readGames(options.game),
    prizes: planOf(options.targetCost),
    bots: (options.botLevel ?? options.botStyle) && {
      level: options.botLevel,
      style: options.botStyle,
    },
  };
}

function readFormat(
  options: SimulateOptions,
  players: number,
): Pick<SimulationSettings, 'shootout' | 'flights' | 'flightLevels'> {
  if (options.flights === undefined) return { shootout: options.shootout };
  const flights = wholeFlag('--flights', options.flights, 2, MAX_FLIGHTS);
  if (players < 2 * flights) {
    throw new UserError(
      `Each flight needs two players, so ${flights} flights need ${2 * flights}.`,
    );
  }
  return {
    flights,
    flightLevels: wholeFlag('--flight-levels', options.flightLevels ?? '', 1, 200),
  };
}

function planOf(targetCost: string | undefined): PrizePlan {
  if (targetCost === undefined) return { kind: 'standard' };
  const seatCostCents = creditsFlag('--target-cost', targetCost);
  if (seatCostCents === 0) throw new UserError('--target-cost must be above zero.');
  return { kind: 'seats', seatCostCents };
}

/** Mixes in the high bits of a large seed, such as a timestamp, and leaves a small one as it is. */
function in32Bits(seed: number): number {
  return (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b1)) >>> 0;
}
