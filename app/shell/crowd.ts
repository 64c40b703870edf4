/**
 * When a large field is called to its seats, or comes back after an outage, all its pages act at
 * one instant. They ask only for what play needs, and each waits a random while with the rest.
 */
import { CROWD } from '../../live/protocol';
import { catchUpGapMs } from './reload/reload-gap';
import type { OwnSeat } from './use-frame';

let quietUntil = 0;
let call: OwnSeat | null = null;

/** One page's wait, in a crowd of this size. */
export function crowdShareMs(size: number): number {
  return size < CROWD ? 0 : (Math.random() * catchUpGapMs(size)) / 2;
}

export function joinCrowd(size: number): void {
  quietUntil = performance.now() + crowdShareMs(size);
}

/** How long a request for avatars, earlier chat or the like must still wait. */
export function crowdWaitMs(): number {
  return Math.max(0, quietUntil - performance.now());
}

/** The next visit to this seat's table loads no data, since the call says all that it needs. */
export function answerCall(seat: OwnSeat, crowd: number): void {
  call = seat;
  joinCrowd(crowd);
}

export function isCalledTo({ pathname }: URL): boolean {
  return call !== null && pathname === `/tournaments/${call.tournamentId}/play`;
}

/** A call opens its table once. */
export function takeCall(url: URL): OwnSeat | null {
  const taken = isCalledTo(url) ? call : null;
  call = null;
  return taken;
}
