import { randomDecks } from '../cards/deck';
import { seededRandom } from '../cards/seeded-random';
import { NO_BOUNTY, type Bounty } from '../event/bounty';
import type { EventFormat } from '../event/format';
import type { RebuyTerms } from '../event/rebuys';
import type { GameSettings } from '../event/rotation';
import { rulesOf, type Rules } from '../event/rules';
import { DEFAULTS } from '../event/settings';
import type { FinishedHand } from '../history/record';
import { invariant, must } from '../invariant';
import type { PrizePlan } from '../prizes/plan';
import { STANDARD_STRUCTURES } from '../structures/standard-structures';
import { advance } from '../tournament/clock/time';
import type { Entrant } from '../tournament/entry';
import { takePurchases, wantedByBots } from '../tournament/rebuys/buying';
import { hasEnded } from '../tournament/results/payouts';
import { startTournament } from '../tournament/start';
import { stillUnseated } from '../tournament/tables/late-entries';
import { takeJournal, type Tournament } from '../tournament/tournament';
import { viewSummary } from '../tournament/views/snapshots';
import type { Summary } from '../tournament/views/summary-view';
import { HOUR_MS, SECOND_MS, type Cents } from '../units';
import { BotField, type FieldSettings } from './bot-field';
import { runJobs, TICK_MS } from './jobs';
import { burstPace, HUMAN_PACE } from './paces';

export interface SimulationSettings extends FieldSettings {
  /** A whole number below 2^32. */
  seed: number;
  seatsPerTable: number;
  games?: Pick<Rules, keyof GameSettings>;
  buyInCents: Cents;
  bounty?: Bounty;
  shootout?: boolean;
  /** With `flights`: the level after which each stops. */
  flightLevels?: number;
  rebuys?: RebuyTerms | null;
  guaranteeCents: Cents;
  prizes: PrizePlan;
  /** Spread each hand's actions over time, as in a live room, which is slower in a large field. */
  interleaved?: boolean;
}

export interface SimulatedResult {
  place: number;
  player: string;
  prizeCents: Cents;
  seatWon: boolean;
  bountiesCents: Cents;
  rebuys: number;
  addOns: number;
}

/** The standard blinds outgrow any field in a day, so an event that is still going is stuck. */
const LONGEST_EVENT_MS = 500 * HOUR_MS;

/** An event among bots on a virtual clock. The same settings always play the same hands. */
export class Simulation {
  private readonly tournament: Tournament;
  private readonly field: BotField;
  private unseated: Entrant[] = [];
  private wallMs = 0;
  private purchases = 0;

  constructor(settings: SimulationSettings) {
    const random = seededRandom(settings.seed);
    const pace = settings.interleaved ? HUMAN_PACE : burstPace(random);
    const dealer = { random, deck: randomDecks(random), pace };
    this.field = new BotField(settings, random);
    const starters = this.field.starters();
    this.tournament = startTournament(simulatedRules(settings), starters, dealer, 0);
    this.unseated = stillUnseated(this.tournament, starters);
  }

  get ended(): boolean {
    return hasEnded(this.tournament);
  }

  get elapsedMs(): number {
    return this.wallMs;
  }

  /** Plays one more second, and gives the hands that ended in it, in order. */
  tick(): FinishedHand[] {
    const t = this.tournament;
    this.wallMs += TICK_MS;
    invariant(this.wallMs < LONGEST_EVENT_MS, 'the event never ends');
    advance(t, TICK_MS);
    takePurchases(
      t,
      wantedByBots(t).map((wanted) => ({ ...wanted, id: ++this.purchases })),
    );
    const ahead = runJobs(t, this.wallMs, this.unseated);

    const { feed, hands } = takeJournal(t);
    const open = t.progress.registration === 'open';
    const late = open ? this.field.entering(t.progress.levelClock, feed) : [];
    const room = (t.progress.round?.drawSize ?? Infinity) - t.progress.entries;
    this.unseated = [...ahead, ...late.slice(0, room)];
    return hands;
  }

  summary(): Summary {
    return viewSummary(this.tournament);
  }

  /** Once it has ended: a row for each entry, the best first. */
  standings(): SimulatedResult[] {
    return this.tournament.entries
      .filter(({ status }) => status !== 'removed')
      .map(({ place, name, prizeCents, seatWon, notes }) => ({
        place: must(place, 'an entry has no place yet'),
        player: name,
        prizeCents,
        seatWon,
        bountiesCents: notes.bounty?.wonCents ?? 0,
        rebuys: notes.bought?.rebuys ?? 0,
        addOns: notes.bought?.addOns ?? 0,
      }))
      .sort((a, b) => a.place - b.place);
  }
}

function simulatedRules(settings: SimulationSettings): Rules {
  const { seatsPerTable, buyInCents, guaranteeCents, lateRegistrationMs } = settings;
  const { bounty = NO_BOUNTY, rebuys = null } = settings;
  const usual = rulesOf({
    settings: { ...DEFAULTS, seatsPerTable, buyInCents, allowChops: false },
    structure: STANDARD_STRUCTURES.Standard,
    plan: settings.prizes,
    guaranteeCents,
  });
  return {
    ...usual,
    ...settings.games,
    format: simulatedFormat(settings),
    bounty,
    rebuys,
    lateRegistrationMs,
  };
}

/** Each flight, and the final day, starts as soon as the one before has ended. */
function simulatedFormat({ shootout, flights, flightLevels = 1 }: SimulationSettings): EventFormat {
  if (shootout) return { kind: 'shootout', breakMs: DEFAULTS.roundBreakSeconds * SECOND_MS };
  if (!flights) return { kind: 'standard' };
  return {
    kind: 'flights',
    lastLevel: flightLevels,
    startsAt: new Array<number>(flights + 1).fill(0),
  };
}
