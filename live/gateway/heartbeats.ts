import { HEARTBEAT_MS } from '../protocol';
import type { Peer } from './peer';

const SLICES = 200;
const SLICE_MS = HEARTBEAT_MS / SLICES;

/** A busy process catches up. One that has slept does not, since it has yet to read the answers. */
const MOST_SLICES_AT_ONCE = 20;

/** Calls on each peer once a heartbeat, a slice of them at a time, so that no table waits for it. */
export class Heartbeats {
  private readonly slices = Array.from({ length: SLICES }, () => new Set<Peer>());
  private readonly timer: NodeJS.Timeout;
  private added = 0;
  private ticks = 0;

  constructor(beat: (peer: Peer) => void) {
    let lastAt = performance.now();
    this.timer = setInterval(() => {
      const due = Math.min(
        Math.round((performance.now() - lastAt) / SLICE_MS),
        MOST_SLICES_AT_ONCE,
      );
      lastAt = performance.now();
      for (let done = 0; done < due; done++) {
        this.slices[this.ticks++ % SLICES]?.forEach((peer) => beat(peer));
      }
    }, SLICE_MS);
  }

  /** Returns the function that removes the peer. */
  add(peer: Peer): () => void {
    const slice = this.slices[this.added++ % SLICES];
    slice?.add(peer);
    return () => slice?.delete(peer);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
