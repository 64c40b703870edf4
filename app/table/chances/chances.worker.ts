import { equities } from '../../../engine/cards/equity';
import { seededRandom } from '../../../engine/cards/seeded-random';
import type { Seat } from '../../../engine/units';
import type { RunOut } from './run-out';

export interface Chances {
  /** The message that this answers: a `RunOut` as JSON. */
  question: string;
  bySeat: Map<Seat, number>;
}

addEventListener('message', ({ data: question }: MessageEvent<string>) => {
  const { game, players, board, effort } = JSON.parse(question) as RunOut;
  // One seed, so that everybody at the table reads the same figures.
  const shares = equities(
    players.map((player) => player.cards),
    board,
    seededRandom(1),
    { game },
    effort,
  );
  const bySeat = new Map(players.map(({ seat }, index) => [seat, shares[index] ?? 0]));
  postMessage({ question, bySeat } satisfies Chances);
});
