/** The shape of a shootout, which follows from its entries and its seats alone. */

/** With two seats a shootout is a bracket, which is filled to a power of two with byes. */
export function isBracket(seatsPerTable: number): boolean {
  return seatsPerTable === 2;
}

export function tablesInRound(players: number, seatsPerTable: number): number {
  const fewest = Math.ceil(players / seatsPerTable);
  return isBracket(seatsPerTable) ? 2 ** Math.ceil(Math.log2(fewest)) : fewest;
}

/** How many players start each round. The last round is one table. */
export function roundSizes(entries: number, seatsPerTable: number): number[] {
  const sizes = [entries];
  for (let players = entries; players > seatsPerTable; sizes.push(players)) {
    players = tablesInRound(players, seatsPerTable);
  }
  return sizes;
}

/**
 * The seeds of a bracket from top to bottom, two to a table: 1, 4, 2, 3. The best meets the worst,
 * so the top seeds get the byes, and the first two can meet only in the final.
 */
export function seedOrder(size: number): number[] {
  return size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}
