import type { Random } from '../../../../engine/cards/random';
import { seededRandom } from '../../../../engine/cards/seeded-random';
import { bountyOf } from '../../../../engine/event/bounty';
import type { Rules } from '../../../../engine/event/rules';
import type { Purchase } from '../../../../engine/tournament/entry';
import {
  declineRebuy,
  takePurchases,
  wantedByBots,
} from '../../../../engine/tournament/rebuys/buying';
import type { Recorder } from './recorder';

/** Two seeds in five have bounties and one in four has rebuys, which meet deals in the soak's. */
export function withExtras(seed: number, rules: Rules): Rules {
  const random = seededRandom(seed ^ 0x5eed);
  const oneOf = <T>(...choices: T[]): T => choices[random.below(choices.length)];
  const { buyInCents, startingStack } = rules;
  const bounty = bountyOf(Math.min(buyInCents, oneOf(3, 333, 501, buyInCents)), {
    progressiveBounty: oneOf(true, false),
  });
  const maxRebuys = oneOf(0, 1, 1, 3);
  const rebuys = {
    rebuySeconds: oneOf(30, 60, 150, 400),
    maxRebuys,
    rebuyCents: oneOf(0, 701, 1003),
    rebuyChips: oneOf(1, startingStack, startingStack),
    rebuyThreshold: oneOf(0, startingStack / 2, startingStack),
    addOnCents: oneOf(0, 499),
    addOnChips: maxRebuys === 0 ? 777 : oneOf(0, 2 * startingStack),
    addOnSeconds: oneOf(5, 20),
  };
  const hasRebuys = seed % 4 === 0 || (seed >= 1000 && seed % 4 === 1);
  return { ...rules, ...(seed % 5 < 2 && { bounty }), ...(hasRebuys && { rebuys }) };
}

/** Stands where the database does, but sells to anybody, so that the engine must be the judge. */
export class Cashier {
  private readonly paid: Purchase[] = [];
  private sold = 0;

  constructor(
    private readonly recorder: Recorder,
    private readonly random: Random,
  ) {}

  tick(): void {
    const { recorder, paid } = this;
    const { t } = recorder;
    if ((t.progress.sale?.phase ?? 'closed') !== 'closed') this.takeOrders();

    // Purchases reach the host late, and some more than once.
    while (paid.length > 0 && !this.oneIn(4)) {
      const purchase = this.oneIn(6) ? paid[0] : paid.shift();
      recorder.run({ type: 'buy', purchase }, () => takePurchases(t, [purchase]));
    }
  }

  private takeOrders(): void {
    const { recorder } = this;
    const { t } = recorder;
    const orders = this.paid.length === 0 ? wantedByBots(t) : [];
    for (const { playerId, id: entryId, notes, table } of t.entries) {
      if (!t.connected.has(playerId)) continue;
      if (notes.deciding && this.oneIn(10)) {
        const hand = t.tables.open.get(table).openHand.number - this.random.below(2);
        recorder.run({ type: 'decline', playerId }, () => declineRebuy(t, playerId, hand));
      } else if (this.oneIn(notes.deciding ? 4 : t.progress.break ? 10 : 80)) {
        const kind = notes.deciding || this.oneIn(2) ? 'rebuy' : 'add-on';
        orders.push({ playerId, entryId, kind });
      }
    }
    this.paid.push(...orders.map((order) => ({ ...order, id: ++this.sold })));
  }

  private oneIn(odds: number): boolean {
    return this.random.below(odds) === 0;
  }
}
