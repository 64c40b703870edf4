import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Metrics } from './metrics';

export interface Prometheus extends Metrics {
  contentType: string;
  scrape(): Promise<string>;
}

const BUCKET_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** With Node's own metrics, among them the event loop's delay and the memory in use. */
export function createPrometheus(): Prometheus {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const describe = (name: string, help: string, label: string | undefined) => ({
    name: `shuffleup_${name}`,
    help,
    labelNames: label ? [label] : [],
    registers: [registry],
  });

  return {
    contentType: registry.contentType,
    scrape: () => registry.metrics(),

    counter(name, help, label) {
      const counter = new Counter(describe(name, help, label));
      return (value) => (label ? counter.inc({ [label]: value }) : counter.inc());
    },

    histogram(name, help, label) {
      const histogram = new Histogram({ ...describe(name, help, label), buckets: BUCKET_SECONDS });
      return (ms, value) => histogram.observe(label ? { [label]: value } : {}, ms / 1000);
    },

    gauge(name, help, read, label = '') {
      new Gauge({
        ...describe(name, help, label),
        collect() {
          const found = read();
          if (typeof found === 'number') return this.set(found);
          for (const [value, each] of Object.entries(found)) this.set({ [label]: value }, each);
        },
      });
    },
  };
}
