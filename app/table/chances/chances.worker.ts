import { equities } from '../../../engine/cards/equity';
import { outsOf } from '../../../engine/cards/outs';
import { seededRandom } from '../../../engine/cards/seeded-random';
import type { Seat } from '../../../engine/units';
import type { Chance, RunOut } from './run-out';

export interface Chances {
  /** The message that this answers: a `RunOut` as JSON. */
  question: string;
  bySeat: Map<Seat, Chance>;
}

addEventListener('message', ({ data: question }: MessageEvent<string>) => {
  const { game, players, board, effort } = JSON.parse(question) as RunOut;
  const hands = players.map((player) => player.cards);
  // One seed, so that everybody at the table reads the same figures.
  const shares = equities(hands, board, seededRandom(1), { game }, effort);
  const outs = outsOf(hands, board, { game });
  const bySeat = new Map(
    players.map(({ seat }, index) => [
      seat,
      { share: shares[index] ?? 0, outs: outs[index] ?? [] },
    ]),
  );
  postMessage({ question, bySeat } satisfies Chances);
});
