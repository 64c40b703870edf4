/** How long the dealer waits so that players can follow, and how long bots seem to think. */
export interface Pace {
  /** From the end of the betting to the next street or the showdown. */
  streetMs: number;
  /** Before each street of an all-in run-out. */
  runOutMs: number;
  /** From the showdown to pushing the pots. */
  showdownMs: number;
  /** From pushing the pots to the next hand. */
  afterFoldsMs: number;
  afterShowdownMs: number;
  /** A bot takes from this long to three times as long. */
  botMs: number;
}

/** 1 is a live table's pace, and 0 has no pauses. */
export function paceAt(factor: number): Pace {
  const scaled = (ms: number): number => Math.round(ms * factor);
  return {
    streetMs: scaled(700),
    runOutMs: scaled(1800),
    showdownMs: scaled(1000),
    afterFoldsMs: scaled(2000),
    afterShowdownMs: scaled(3500),
    botMs: scaled(600),
  };
}
