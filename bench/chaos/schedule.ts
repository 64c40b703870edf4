import { createTournament } from '../../club/tournaments/save';
import { listStructures } from '../../db/structures/structures';
import { GAMES } from '../../engine/event/kinds';
import { must } from '../../engine/invariant';
import { HOUR_MS } from '../../engine/units';
import { eventTopic } from '../../live/protocol';
import type { Backend } from '../backend';
import { seedStructure } from '../live/seed';
import { until } from '../until';
import type { Director } from './director';
import { Night } from './night';
import { PROGRAMME, TARGET, type Terms } from './programme';
import { EventRecord } from './record';
import type { Witness } from './witness';

/** Shorter than most outages, and with no time bank: a clock that ran through one would show. */
export const TIGHT_CLOCKS = { actionSeconds: 8, timeBankSeconds: 0, disconnectSeconds: 0 };

const USUAL_TERMS: Terms = {
  ...TIGHT_CLOCKS,
  seatsPerTable: 3,
  startingStack: 250,
  buyInCents: 100,
  feeCents: 10,
  guaranteeCents: 1500,
};

/** The director starts each event, so its date only has to be beyond any step of the clock. */
const FAR_AHEAD_MS = 365 * 24 * HOUR_MS;

/** How often the director looks at an event, and so the pace of an in-person one. */
const LOOK_EVERY_MS = 500;

/** The times are by the monotonic clock. */
export interface Fixture {
  terms: Terms;
  record: EventRecord;
  /** A moment before it could start. */
  from: number;
  /** When a host was first seen to have it. */
  hostedAt?: number;
  /** A moment after it was completed. */
  to?: number;
}

/** Plays the programme's series side by side, each at least once through. */
export class Schedule {
  readonly fixtures: Fixture[] = [];
  private made = 0;

  constructor(
    private readonly backend: Backend,
    private readonly director: Director,
    private readonly keepGoing: () => boolean,
  ) {}

  /** `groups` has the players of each series. */
  async play(groups: readonly (readonly Witness[])[]): Promise<void> {
    const { db } = this.backend;
    // A real table's clock runs through outages, which would be hundreds of the short levels.
    const long = must((await listStructures(db.sql))[0]).id;
    const short = await seedStructure(db, [
      { level: 1, small: 25, big: 50, ante: 5, duration: 0.05 },
    ]);
    const outcomes = await Promise.allSettled(
      PROGRAMME.map(async ({ events }, series) => {
        for (let turn = 0; turn < events.length || this.keepGoing(); turn++) {
          const terms = must(events[turn % events.length]);
          const game = GAMES[(series + turn) % GAMES.length];
          const structureId = terms.format === 'in_person' ? long : short;
          await this.playWithTarget({ game, structureId }, terms, must(groups[series]));
        }
      }),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  private async playWithTarget(
    shared: Terms,
    own: Terms,
    players: readonly Witness[],
  ): Promise<void> {
    const [terms, targetTerms] = [own, TARGET].map((each, index): Terms => {
      const startsAt = new Date(Date.now() + FAR_AHEAD_MS + index * HOUR_MS);
      const start = each.type === 'SNG' ? { maxPlayers: players.length } : { startsAt };
      return { ...USUAL_TERMS, ...shared, ...start, ...each };
    }) as [Terms, Terms];
    const targetId = own.type === 'SATELLITE' ? await this.make(targetTerms) : null;
    await this.playEvent(await this.make({ ...terms, targetId }), terms, players);
    if (targetId) await this.playEvent(targetId, targetTerms, players);
  }

  private make(terms: Terms): Promise<string> {
    const name = `Chaos ${++this.made}`;
    const { backend } = this;
    const attempt = async (): Promise<string> => {
      // An attempt that was cut may have committed.
      const [made] = await backend.db.sql<{ id: string }[]>`
        select id from tournaments where name = ${name}`;
      if (made) return made.id;
      const structureId = must(terms.structureId);
      const outcome = await createTournament(backend, { ...terms, name, structureId });
      if (!outcome.ok) throw new Error(JSON.stringify(outcome.problems));
      return outcome.id;
    };
    return until(`${name} is made`, attempt, { everyMs: LOOK_EVERY_MS });
  }

  private async playEvent(id: string, terms: Terms, players: readonly Witness[]): Promise<void> {
    const { director } = this;
    const { client } = director.witness;
    const record = new EventRecord(id);
    const fixture: Fixture = { terms, record, from: performance.now() };
    this.fixtures.push(fixture);
    const night = terms.format === 'in_person' ? new Night(director, record) : null;
    const spender = terms.maxRebuys ? { reEnters: Boolean(terms.maxReEntries) } : undefined;
    const stopWatching = client.watch(eventTopic(id), () => {
      if (client.read(eventTopic(id)).inPlay) fixture.hostedAt ??= performance.now();
    });

    let registered = 0;
    players.forEach((player, index) => {
      if (!night) player.play(record, spender);
      const flight = terms.format === 'flights' ? 1 + (index % 2) : undefined;
      void player.register(record, flight).then(() => registered++);
    });

    const steer = async (): Promise<boolean> => {
      if (registered < players.length) return false;
      const [event] = await this.backend.db.sql<{ status: string }[]>`
        select status from tournaments where id = ${id}`;
      const summary = client.read(eventTopic(id)).state?.summary;
      if (night) await night.step(summary?.inPerson);
      else if (event?.status === 'registering' && terms.type !== 'SNG')
        await director.post(id, 'actions', { action: 'start_now' });
      else if (terms.format === 'flights' && summary?.stage?.next?.waiting)
        await director.post(id, 'actions', { action: 'set_next_start', starts_at: null });
      return event?.status === 'completed';
    };
    // While faults keep coming, an event may take as long as they make it.
    const waiting = { excused: this.keepGoing, everyMs: LOOK_EVERY_MS };
    await until(`${id} is completed`, steer, waiting).finally(stopWatching);
    fixture.to = performance.now();
  }
}
