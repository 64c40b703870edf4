import { frequenciesIn, wildnessOf, type Read } from './reads';
import type { Candidate, Sample } from './sample';
import { SITUATIONS, type Choice, type Family, type Situation } from './situations';

/** How likely an opponent is to call and to raise, and the bot's equity when they do. */
export interface Forecast {
  call: number;
  raise: number;
  equityIfCalled: number;
  equityIfRaised: number;
}

/** Even a wild player's folds follow their cards more than their raises do. */
const WILDNESS_OF_FOLDS = 0.3;
/** Everybody bluffs and traps when checked to, and few do before the flop. */
const LEAST_WILDNESS: Record<Family, number> = {
  entering: 0,
  defending: 0,
  leading: 0.42,
  answering: 0.15,
};

/**
 * The hands that one opponent may hold, each with its likelihood. A player who raises a fifth of the
 * time is taken to do so with the best fifth of their range, apart from what they do at random.
 */
export class Range {
  private readonly weights: number[];
  private readonly forecasts = new Map<Situation, Forecast>();

  constructor(
    private readonly sample: Sample,
    private readonly read: Read | undefined,
  ) {
    this.weights = sample.candidates.map(({ weight }) => weight);
  }

  narrow({ situation, reply, dealt }: Choice): void {
    const { weights } = this;
    this.walk(situation, dealt, reply === 'overbet', ({ index }, weight, call, raise) => {
      weights[index] = weight * (reply === 'call' ? call : raise) + 1e-9;
    });
  }

  equity(): number {
    let [all, won] = [0, 0];
    for (const { index, equity } of this.sample.candidates) {
      const weight = this.weights[index] as number;
      all += weight;
      won += weight * equity;
    }
    return won / all;
  }

  /** On the present street, once the range has been narrowed. Several sizes often ask for the same. */
  forecast(situation: Situation, dealt: number): Forecast {
    const forecast = this.forecasts.get(situation) ?? this.workOut(situation, dealt);
    this.forecasts.set(situation, forecast);
    return forecast;
  }

  private workOut(situation: Situation, dealt: number): Forecast {
    let [calls, raises, wonCalled, wonRaised] = [1e-9, 1e-9, 0, 0];
    this.walk(situation, dealt, false, ({ equity }, weight, call, raise) => {
      calls += weight * call;
      raises += weight * raise;
      wonCalled += weight * call * equity;
      wonRaised += weight * raise * equity;
    });
    return {
      call: calls,
      raise: raises,
      equityIfCalled: wonCalled / calls,
      equityIfRaised: wonRaised / raises,
    };
  }

  /** Visits each hand with its share of the range, and its chances of calling and of raising. */
  private walk(
    situation: Situation,
    dealt: number,
    overbet: boolean,
    visit: (candidate: Candidate, weight: number, call: number, raise: number) => void,
  ): void {
    const often = frequenciesIn(this.read, situation);
    const raising = often.overbet + often.raise * (overbet ? 0.4 : 1);
    const staying = 1 - often.fold;
    const shown = wildnessOf(this.read);
    const least = LEAST_WILDNESS[SITUATIONS[situation].family];
    const wild = dealt === 0 ? shown ** 1.7 : least + (1 - least) * shown;
    const wildFolds = wild * WILDNESS_OF_FOLDS;
    let total = 0;
    for (const weight of this.weights) total += weight;

    let above = 0;
    for (const candidate of this.sample.ranked(dealt)) {
      const weight = (this.weights[candidate.index] as number) / total;
      const standing = above + weight / 2;
      above += weight;
      const raise = (1 - wild) * within(standing, raising) + wild * raising;
      const stay = (1 - wildFolds) * within(standing, staying) + wildFolds * staying;
      visit(candidate, weight, Math.max(0, stay - raise), raise);
    }
  }
}

/** 1 for a hand well inside the top `share` and 0 for one well outside it, with a soft edge. */
function within(standing: number, share: number): number {
  const edge = 0.6 * Math.min(share, 1 - share) + 1e-6;
  return Math.max(0, Math.min(1, 0.5 + (share - standing) / edge));
}
