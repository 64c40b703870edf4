/** Splits a metric into series. Its values must come from a short, fixed list. */
type Label = string;

/**
 * Where each part declares what it measures. Names get the prefix `shuffleup_`, and
 * `docs/monitoring.md` lists them.
 */
export interface Metrics {
  /** Returns the function that counts one more. */
  counter(name: string, help: string, label?: Label): (labelValue?: string) => void;
  /** Returns the function that records one duration. */
  histogram(name: string, help: string, label?: Label): (ms: number, labelValue?: string) => void;
  /** `read` is called at each scrape. With a label, it gives a number for each of its values. */
  gauge(
    name: string,
    help: string,
    read: () => number | Record<string, number>,
    label?: Label,
  ): void;
}

const ignore = (): void => undefined;

export const NO_METRICS: Metrics = {
  counter: () => ignore,
  histogram: () => ignore,
  gauge: ignore,
};
