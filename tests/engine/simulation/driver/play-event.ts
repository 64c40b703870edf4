import { shuffledDeck } from '../../../../engine/cards/deck';
import type { Random } from '../../../../engine/cards/random';
import { seededRandom } from '../../../../engine/cards/seeded-random';
import { comingDays, flightsOf, takesEntries } from '../../../../engine/event/flights';
import { envelopesFrom } from '../../../../engine/shuffle/envelopes';
import { decksFrom } from '../../../../engine/shuffle/method';
import { runJobs, TICK_MS } from '../../../../engine/simulation/jobs';
import { pauseAfterDowntime } from '../../../../engine/tournament/clock/pause';
import { advance } from '../../../../engine/tournament/clock/time';
import type { Entrant } from '../../../../engine/tournament/entry';
import { applyFloorCommand } from '../../../../engine/tournament/floor/apply';
import type { FloorCommand } from '../../../../engine/tournament/floor/commands';
import { balanceTables } from '../../../../engine/tournament/hands/between-hands';
import { paceAt } from '../../../../engine/tournament/hands/pace';
import { closeRegistration } from '../../../../engine/tournament/registration';
import { hasEnded } from '../../../../engine/tournament/results/payouts';
import { startTournament } from '../../../../engine/tournament/start';
import { stillUnseated } from '../../../../engine/tournament/tables/late-entries';
import { contributionsHash } from '../../../shuffle/from-the-doc';
import { FLOOR } from '../../tournament/test-event';
import type { Trace } from '../trace';
import { Cashier, withExtras } from './extras';
import { withFormat } from './formats';
import { live } from './people';
import { Recorder } from './recorder';
import { scenarioFor, type Habit, type Scenario } from './scenario';

/** Many times the longest scenario. An event that is still going by then fails to end. */
const MOST_TICKS = 20_000;
/** The chaos stops here, and play must then come to an end by itself. */
const TICKS_OF_CHAOS = 1500;

/** Brisk, but slow after folds, or a field that sits out would play thousands of empty hands. */
const PACE = { ...paceAt(0.5), afterFoldsMs: 5000 };

/** Plays the seed's event to the end, with everything thrown in that can befall one. */
export function playEvent(seed: number, changes: Partial<Scenario> = {}): Trace {
  const random = seededRandom(seed);
  const drawn = scenarioFor(seed, random);
  const scenario = { ...drawn, rules: withFormat(seed, withExtras(seed, drawn.rules)), ...changes };
  return { rules: scenario.rules, lines: new Driver(scenario, random).play() };
}

class Driver {
  private readonly recorder: Recorder;
  private readonly players = new Map<string, { habit: Habit; entries: number }>();
  private unseated: Entrant[] = [];
  private entries = 0;
  private wallMs = 0;

  constructor(
    private readonly scenario: Scenario,
    private readonly random: Random,
  ) {
    const { shuffle: seed } = scenario;
    const decks = seed && decksFrom({ ...seed, contributionsHash: contributionsHash(seed) });
    const deck = (table: number, hand: number, depth: number) => {
      const cards = [...(decks ? decks(table, hand, depth) : shuffledDeck(random, depth))];
      this.recorder.note({ kind: 'deck', hand, deck: cards });
      return cards;
    };
    const starters = Array.from({ length: scenario.starters }, () => this.newcomer());
    const envelope = seed
      ? envelopesFrom({ ...seed, contributionsHash: contributionsHash(seed) })
      : undefined;
    const dealer = { random, deck, envelope, pace: PACE };
    const t = startTournament(scenario.rules, starters, dealer, this.wallMs);
    this.recorder = new Recorder(t, starters, random);
    this.unseated = stillUnseated(t, starters);
    if (seed) this.recorder.keepRecord(seed);
  }

  play() {
    const { recorder, scenario } = this;
    const cashier = new Cashier(recorder, this.random);
    for (let tick = 0; tick < MOST_TICKS && !hasEnded(recorder.t); tick++) {
      this.wallMs += TICK_MS;
      recorder.run({ type: 'wait', ms: TICK_MS }, (t) => advance(t, TICK_MS));
      for (const entry of recorder.t.entries) {
        if (entry.status !== 'playing') continue;
        live(recorder, entry, this.players.get(entry.playerId).habit, this.random);
      }
      this.takeEntries();
      cashier.tick();
      if (tick < TICKS_OF_CHAOS && this.oneIn(scenario.ticksPerCommand)) this.command();
      if (tick < TICKS_OF_CHAOS && this.oneIn(scenario.ticksPerCrash)) this.crash();
      if (recorder.t.progress.pause && this.oneIn(10)) this.command({ type: 'resume' });
      this.work();
    }
    if (hasEnded(recorder.t)) recorder.noteStore(true);
    return recorder.lines;
  }

  /** The workers may be late, and a message may have the host take one of their steps early. */
  private work(): void {
    const { recorder } = this;
    if (this.oneIn(5)) return;
    const entrants = this.unseated.splice(0);
    if (!this.oneIn(4)) {
      recorder.run({ type: 'jobs' }, (t) => void runJobs(t, this.wallMs, entrants), entrants);
    } else if (recorder.t.progress.registration === 'closing') {
      recorder.run({ type: 'close' }, (t) => closeRegistration(t, entrants), entrants);
    } else recorder.run({ type: 'balance' }, (t) => balanceTables(t, entrants), entrants);
    if (recorder.t.progress.flights) this.unseated = stillUnseated(recorder.t, entrants);
  }

  /** The database takes entries until the close commits, and so while it is `closing` too. */
  private takeEntries(): void {
    const { scenario, players } = this;
    const { t } = this.recorder;
    if (t.progress.registration === 'closed') return;
    const odds = t.progress.registration === 'closing' ? 2 : 8;
    while (players.size < scenario.starters + scenario.lateEntries && this.oneIn(odds)) {
      this.unseated.push(this.newcomer());
    }
    for (const [playerId, { status }] of t.byPlayer) {
      const free =
        status === 'out' || (t.progress.flights && ['qualified', 'removed'].includes(status));
      const most = scenario.reEntries + (t.progress.flights ? 1 : 0);
      if (!free || players.get(playerId).entries > most) continue;
      const waiting = this.unseated.some((entrant) => entrant.playerId === playerId);
      if (!waiting && this.oneIn(odds)) this.unseated.push(this.enter(playerId));
    }
  }

  private command(command = this.anyCommand()): void {
    const entrants = command.type === 'cancel' ? this.unseated : [];
    const { applyCommand = applyFloorCommand } = this.scenario;
    const apply = (t) => applyCommand(t, FLOOR, command, entrants);
    const refusal = this.recorder.run({ type: 'floor', command }, apply, entrants);
    if (command.type === 'cancel' && !refusal) this.unseated = [];
  }

  private anyCommand(): FloorCommand {
    const { random } = this;
    const { entries, progress, rules } = this.recorder.t;
    const anybody = () => entries[random.below(entries.length || 1)]?.playerId;
    const commands: FloorCommand[] = [
      { type: 'pause' },
      { type: 'disqualify', playerId: anybody() },
      { type: 'disqualify', playerId: anybody() },
      { type: 'set-level', level: Math.max(1, progress.level - 1 + random.below(4)) },
      { type: 'extend-late-registration', byMs: 30_000 },
      { type: 'raise-guarantee', toCents: rules.guaranteeCents + 5000 },
    ];
    if (rules.format.kind !== 'standard') {
      commands.push({ type: 'set-next-start', at: this.wallMs + 30_000, timeZone: 'UTC' });
    }
    if (this.scenario.mayCancel) commands.push({ type: 'cancel', refund: this.oneIn(3) });
    return commands[random.below(commands.length)];
  }

  private crash(): void {
    const downtimeMs = this.oneIn(4) ? 400_000 : 3000;
    this.wallMs += downtimeMs;
    this.recorder.crash();
    this.recorder.run({ type: 'downtime' }, (t) => pauseAfterDowntime(t, downtimeMs));
  }

  private newcomer(): Entrant {
    const { habits } = this.scenario;
    const playerId = `player ${this.players.size + 1}`;
    this.players.set(playerId, { habit: habits[this.random.below(habits.length)], entries: 0 });
    return this.enter(playerId);
  }

  private enter(playerId: string): Entrant {
    const player = this.players.get(playerId);
    player.entries++;
    const order = ++this.entries;
    const entrant = {
      id: `entry ${order}`,
      order,
      playerId,
      name: playerId,
      bot: player.habit === 'bot',
    };
    return { ...entrant, ...this.draw(order) };
  }

  /** A flight that is open, or in every other bracket a place in the season. */
  private draw(order: number): Partial<Entrant> {
    const { format, startingStack } = this.scenario.rules;
    if (format.kind === 'shootout') {
      return !this.recorder && startingStack > 500 && order % 5 > 0
        ? { seasonPlace: 100 - order }
        : {};
    }
    if (format.kind !== 'flights') return {};
    const days = this.recorder?.t.progress.flights.days ?? comingDays(format.startsAt);
    const open = flightsOf(days).flatMap((day, index) => (takesEntries(day) ? index + 1 : []));
    return { flight: open[this.oneIn(2) ? 0 : this.random.below(open.length)] };
  }

  private oneIn(odds: number): boolean {
    return this.random.below(odds) === 0;
  }
}
