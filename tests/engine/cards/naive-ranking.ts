const ORDER = '23456789TJQKA';

/** Scores the best five by trying every five. It shares nothing with the engine's evaluator. */
export function naiveScore(cards: readonly string[]): number {
  if (cards.length > 5)
    return Math.max(...cards.map((_, index) => naiveScore(cards.toSpliced(index, 1))));

  const ranks = cards.map((card) => ORDER.indexOf(card[0]));
  const copies = (rank: number) => ranks.filter((other) => other === rank).length;
  const distinct = [...new Set(ranks)].sort((a, b) => copies(b) - copies(a) || b - a);
  const wheel = distinct.join() === '12,3,2,1,0';
  const straight = wheel || (distinct.length === 5 && distinct[0] - distinct[4] === 4);
  const flush = cards.every((card) => card[1] === cards[0][1]);
  const bySets = { 11111: 0, 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7 }[distinct.map(copies).join('')];
  const category = straight && flush ? 8 : flush ? 5 : straight ? 4 : bySets;
  const kickers = wheel ? [3] : distinct;
  return [0, 1, 2, 3, 4].reduce((score, place) => score * 13 + (kickers[place] ?? 0), category);
}
