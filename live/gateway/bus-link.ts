import type { Bus } from '../bus';
import { isPlayTopic, tournamentOf, type SeatTopic } from '../protocol';
import { Reach } from '../reach';
import { GATEWAY_HEARTBEATS, GATEWAY_PULSE_MS, GATEWAY_ROLLS } from '../subjects';
import type { Peer } from './peer';

/** Later than workers give up their events, so that after a general outage play waits for all. */
const SEND_AWAY_AFTER_MS = 7000;

const CLOSE_TRY_AGAIN_LATER = 1013;

interface Sockets {
  peers: () => Iterable<Peer>;
  checkEverybody: () => void;
}

/** Tells the hosts that this gateway lives, and makes good whatever the bus has lost. */
export class BusLink {
  private readonly reach: Reach;
  private readonly timer = setInterval(() => this.pulse(), GATEWAY_PULSE_MS);
  private readonly stopListening: () => void;
  /** Every process reports a restart of the bus, and one recovery serves for several reports. */
  private lost = false;

  constructor(
    private readonly bus: Bus,
    private readonly gateway: string,
    private readonly sockets: Sockets,
  ) {
    this.reach = new Reach(bus);
    this.stopListening = bus.onLoss(() => (this.lost = true));
    this.pulse();
  }

  /** Players are better off at another web process, if there is one. */
  get isCutOff(): boolean {
    return this.reach.silenceMs >= SEND_AWAY_AFTER_MS;
  }

  close(): void {
    clearInterval(this.timer);
    this.stopListening();
    this.reach.close();
  }

  private pulse(): void {
    if (this.lost) this.recover();
    this.bus.publish(GATEWAY_HEARTBEATS, { gateway: this.gateway });
    if (!this.isCutOff) return;
    for (const { socket } of this.sockets.peers()) socket.close(CLOSE_TRY_AGAIN_LATER, 'No dealer');
  }

  /** Play needs nothing here: its batches are numbered, so the next one shows a gap. */
  private recover(): void {
    this.lost = false;
    const seats: Record<string, string[]> = {};
    for (const peer of this.sockets.peers()) {
      for (const topic of peer.topics) {
        if (!isPlayTopic(topic)) peer.send({ type: 'stale', topic });
        else if (peer.playerId && isSeat(topic)) {
          (seats[tournamentOf(topic)] ??= []).push(peer.playerId);
        }
      }
    }
    this.bus.publish(GATEWAY_ROLLS, { gateway: this.gateway, seats });
    this.sockets.checkEverybody();
  }
}

function isSeat(topic: string): topic is SeatTopic {
  return topic.startsWith('seat:');
}
