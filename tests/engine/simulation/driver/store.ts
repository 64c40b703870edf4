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
  private readonly deals = new Map<number, string>();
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
    for (const { number, deal } of journal.deals) {
      if (!deal) this.deals.delete(number);
      else this.deals.set(number, JSON.stringify({ header: headerOf(deal), deck: deal.hand.deck }));
    }
    for (const { number, deal } of journal.steps) {
      if (deal) this.steps.set(number, JSON.stringify(deal.hand.steps));
    }
  }

  load(): StoredTournament {
    const dealAt = (table: number) =>
      this.deals.has(table)
        ? { ...JSON.parse(this.deals.get(table)), steps: JSON.parse(this.steps.get(table)) }
        : null;
    return {
      progress: JSON.parse(this.progress),
      ladder: JSON.parse(this.ladder),
      willing: JSON.parse(this.willing),
      entries: [...this.entries.values()].map((entry) => JSON.parse(entry)),
      tables: [...this.positions].map(([number, positions]) => ({
        number,
        positions: JSON.parse(positions),
        deal: dealAt(number),
      })),
    };
  }
}
