import { HEARTBEAT_MS } from '../protocol';
import type { Peer } from './peer';

const SLICES = 200;
const SLICE_MS = HEARTBEAT_MS / SLICES;

/** A busy process catches up. One that has slept does not, since it has yet to read the answers. */
const MOST_SLICES_AT_ONCE = 20;

/** A heartbeat comes up to this much of its period early, if that saves it a write of its own. */
const EARLY_SLICES = 0.3 * SLICES;

/**
 * Calls on each peer once a heartbeat, a slice of them at a time, so that no table waits for it.
 * `beat` only has the peer hold its frames.
 */
export class Heartbeats {
  private readonly slices = Array.from({ length: SLICES }, () => new Set<Peer>());
  private readonly timer: NodeJS.Timeout;
  private added = 0;
  /** The slice that is called on next. */
  private next = 0;

  constructor(private readonly beat: (peer: Peer) => void) {
    let lastAt = performance.now();
    this.timer = setInterval(() => {
      const due = Math.min(
        Math.round((performance.now() - lastAt) / SLICE_MS),
        MOST_SLICES_AT_ONCE,
      );
      lastAt = performance.now();
      for (let done = 0; done < due; done++) {
        this.slices[this.next]?.forEach((peer) => {
          peer.inRhythm = true;
          beat(peer);
          peer.sendWaiting('soon');
        });
        this.next = (this.next + 1) % SLICES;
      }
    }, SLICE_MS);
  }

  add(peer: Peer): void {
    this.place(peer, this.added++ % SLICES);
  }

  delete(peer: Peer): void {
    this.slices[peer.slice]?.delete(peer);
  }

  /** For a peer that is about to be written to. One that owes an answer keeps all its time for it. */
  beatIfNearlyDue(peer: Peer): void {
    if (!peer.inRhythm || !peer.alive) return;
    if ((peer.slice - this.next + SLICES) % SLICES >= EARLY_SLICES) return;
    this.delete(peer);
    this.place(peer, (this.next + SLICES - 1) % SLICES);
    this.beat(peer);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private place(peer: Peer, slice: number): void {
    peer.slice = slice;
    this.slices[slice]?.add(peer);
  }
}
