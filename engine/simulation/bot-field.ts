import { personaOf, type BotChoice } from '../bots/persona';
import type { Random } from '../cards/random';
import type { Entrant } from '../tournament/entry';
import type { Journal } from '../tournament/journal';
import type { PlayerRef } from '../tournament/player';

export interface FieldSettings {
  /** Those who are there at the start. */
  players: number;
  /** Others, who each arrive at a random moment of late registration. */
  lateEntries: number;
  /** How many times each player enters again on busting, while they may. */
  reEntries: number;
  lateRegistrationMs: number;
  /** The players are divided among this many flights. */
  flights?: number;
  /** Without it, every player is the usual bot. */
  bots?: BotChoice;
}

/** The bots of a simulation, and when each of them enters. */
export class BotField {
  private players = 0;
  private entries = 0;
  /** On the level clock, the latest first. */
  private readonly arrivals: number[];
  private readonly reEntered = new Map<string, number>();

  constructor(
    private readonly settings: FieldSettings,
    random: Random,
  ) {
    this.arrivals = Array.from({ length: settings.lateEntries }, () =>
      random.below(Math.max(1, settings.lateRegistrationMs)),
    ).sort((a, b) => b - a);
  }

  starters(): Entrant[] {
    const { players, flights } = this.settings;
    return Array.from({ length: players }, (_, index) => ({
      ...this.newcomer(),
      ...(flights && { flight: (index % flights) + 1 }),
    }));
  }

  /** Those who arrive by `levelClock`, and those who bust in this part of the feed and come back. */
  entering(levelClock: number, feed: Journal['feed']): Entrant[] {
    const entrants: Entrant[] = [];
    for (const { event } of feed) {
      if (event.type !== 'bust-out') continue;
      const used = this.reEntered.get(event.player.playerId) ?? 0;
      if (used >= this.settings.reEntries) continue;
      this.reEntered.set(event.player.playerId, used + 1);
      entrants.push(this.entryFor(event.player));
    }
    while ((this.arrivals.at(-1) ?? Infinity) <= levelClock) {
      this.arrivals.pop();
      entrants.push(this.newcomer());
    }
    return entrants;
  }

  private newcomer(): Entrant {
    const name = `Bot ${++this.players}`;
    return this.entryFor({ playerId: name, name, bot: true });
  }

  private entryFor({ playerId, name, bot }: PlayerRef): Entrant {
    const order = ++this.entries;
    const { bots } = this.settings;
    const persona = bots && personaOf(bots, order - 1);
    return { id: String(order), order, playerId, name, bot, ...(persona && { persona }) };
  }
}
