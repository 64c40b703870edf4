/** Counts of how one player has played against another. A stored count is never renamed. */

/** A chance to bet or raise: before the flop or after, with what, and against how many. */
export type BetChance = `${'pre' | 'post'}-${'strong' | 'other'}-${'alone' | 'multi'}`;

export const BET_CHANCES = (['pre', 'post'] as const).flatMap((stage) =>
  (['strong', 'other'] as const).flatMap((holding) =>
    (['alone', 'multi'] as const).map((pot): BetChance => `${stage}-${holding}-${pot}`),
  ),
);

/**
 * Ways to hand the other a large pot: with a weak hand before the flop or after it, or by folding.
 * They are counted apart because honest players do some far more often than others.
 */
export const GIFTS = ['gift-pre', 'gift-post', 'gift-fold'] as const;
export type Gift = (typeof GIFTS)[number];

/** `shared` hands were dealt to both. */
export type Count = 'shared' | Gift | BetChance | `${BetChance}-passed`;
export type Tally = Partial<Record<Count, number>>;

/** In place of a player or an opponent: all of them together. */
export const EVERYBODY = '00000000-0000-0000-0000-000000000000';

export interface PairTally {
  playerId: string;
  otherId: string;
  tally: Tally;
}

/** Tallies by player and opponent. */
export class Tallies {
  private readonly pairs = new Map<string, Map<string, Tally>>();

  of(playerId: string, otherId: string): Tally {
    return this.pairs.get(playerId)?.get(otherId) ?? {};
  }

  list(): PairTally[] {
    return [...this.pairs].flatMap(([playerId, others]) =>
      Array.from(others, ([otherId, tally]) => ({ playerId, otherId, tally })),
    );
  }

  /** To that pair alone. */
  add({ playerId, otherId, tally }: PairTally): void {
    const others = this.pairs.get(playerId) ?? new Map<string, Tally>();
    const sum = others.get(otherId) ?? {};
    this.pairs.set(playerId, others.set(otherId, sum));
    for (const count of Object.keys(tally) as Count[]) {
      sum[count] = (sum[count] ?? 0) + (tally[count] ?? 0);
    }
  }

  /** To the pair, and to the totals of the player, of the opponent and of the club. */
  addWithTotals({ playerId, otherId, tally }: PairTally): void {
    for (const player of [playerId, EVERYBODY]) {
      for (const other of [otherId, EVERYBODY])
        this.add({ playerId: player, otherId: other, tally });
    }
  }
}
