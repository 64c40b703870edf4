/** Counts of how one player has played against another. A stored count is never renamed. */

/** A chance to bet or raise: before the flop or after, with what, and against how many. */
export type BetChance = `${'pre' | 'post'}-${'strong' | 'other'}-${'alone' | 'multi'}`;

export const BET_CHANCES = (['pre', 'post'] as const).flatMap((stage) =>
  (['strong', 'other'] as const).flatMap((holding) =>
    (['alone', 'multi'] as const).map((pot): BetChance => `${stage}-${holding}-${pot}`),
  ),
);

/** `shared` hands were dealt to both, and in a `gift` the player gave the other a large pot. */
export type Count = 'shared' | 'gift' | BetChance | `${BetChance}-passed`;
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
  private readonly pairs = new Map<string, PairTally>();

  of(playerId: string, otherId: string): Tally {
    return this.pairs.get(`${playerId} ${otherId}`)?.tally ?? {};
  }

  has(playerId: string, otherId: string): boolean {
    return this.pairs.has(`${playerId} ${otherId}`);
  }

  list(): PairTally[] {
    return [...this.pairs.values()];
  }

  /** To that pair alone. */
  add({ playerId, otherId, tally }: PairTally): void {
    const key = `${playerId} ${otherId}`;
    const sum = this.pairs.get(key) ?? { playerId, otherId, tally: {} };
    this.pairs.set(key, sum);
    for (const count of Object.keys(tally) as Count[]) {
      sum.tally[count] = (sum.tally[count] ?? 0) + (tally[count] ?? 0);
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
