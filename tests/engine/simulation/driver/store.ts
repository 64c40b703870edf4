import type { Journal } from '../../../../engine/tournament/journal';
import { headerOf, type StoredTournament } from '../../../../engine/tournament/stored';
import type { Tournament } from '../../../../engine/tournament/tournament';

/** A host's rows, as JSON. It writes only what the journal says has changed. */
export class Store {
  private progress = '';
  private ladder = 'null';
  private willing = '[]';
  private readonly entries = new Map<string, string>();
  private readonly positions = new Map<number, string>();
  private readonly openHands = new Map<number, string>();
  private readonly steps = new Map<number, string>();

  commit(t: Tournament, journal: Journal): void {
    this.progress = JSON.stringify(t.progress);
    if (journal.milestone) this.ladder = JSON.stringify(t.ladder);
    if (journal.willing) this.willing = JSON.stringify([...t.willing]);
    for (const entry of journal.entries) this.entries.set(entry.id, JSON.stringify(entry));
    for (const { number, closed, positions } of journal.tables) {
      if (closed) this.positions.delete(number);
      else this.positions.set(number, JSON.stringify(positions));
    }
    for (const { number, openHand } of journal.openHands) {
      if (!openHand) this.openHands.delete(number);
      else
        this.openHands.set(
          number,
          JSON.stringify({ header: headerOf(openHand), deck: openHand.hand.deck }),
        );
    }
    for (const { number, openHand } of journal.steps) {
      if (openHand) this.steps.set(number, JSON.stringify(openHand.hand.steps));
    }
  }

  load(): StoredTournament {
    const dealAt = (table: number) =>
      this.openHands.has(table)
        ? { ...JSON.parse(this.openHands.get(table)), steps: JSON.parse(this.steps.get(table)) }
        : null;
    return {
      progress: JSON.parse(this.progress),
      ladder: JSON.parse(this.ladder),
      willing: JSON.parse(this.willing),
      entries: [...this.entries.values()].map((entry) => JSON.parse(entry)),
      tables: [...this.positions].map(([number, positions]) => ({
        number,
        positions: JSON.parse(positions),
        openHand: dealAt(number),
      })),
    };
  }
}
