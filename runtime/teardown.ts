export interface Teardown {
  add: (stop: () => unknown) => void;
  /** Stops things in the reverse of the order they were added, even if one of them fails. */
  run: () => Promise<void>;
}

export function createTeardown(): Teardown {
  const stops: (() => unknown)[] = [];
  return {
    add: (stop) => void stops.push(stop),
    async run() {
      const errors: unknown[] = [];
      for (const stop of stops.splice(0).reverse()) {
        try {
          await stop();
        } catch (error) {
          errors.push(error);
        }
      }
      if (errors.length > 0) throw new AggregateError(errors, 'Not everything stopped cleanly');
    },
  };
}
