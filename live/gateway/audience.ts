import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { OwnHand } from '../../engine/tournament/views/table-view';
import type { Bus } from '../bus';
import { HOST_SILENCE_MS } from '../host-pulse';
import {
  seatTopic,
  tableTopic,
  type EventUpdate,
  type PlayTopic,
  type ServerMessage,
  type Snapshot,
} from '../protocol';
import {
  batches,
  departures,
  snapshots,
  stoppages,
  type Batch,
  type Delivery,
  type PrivateHand,
} from '../subjects';
import { FEW } from './courier';
import { frameOf, withOwnHand, type Frame } from './frames';
import { Groups } from './groups';
import type { Peer } from './peer';

/** This gateway's watchers of one tournament, and its one link to that tournament's host. */
export class Audience {
  /** By topic, except that each player's seat is under their id. */
  private readonly watchers = new Groups<string>();
  private readonly latest = new Map<string, number>();
  /** The table of each player who is at their seat. They hear of it ahead of its spectators. */
  private readonly tableOf = new Map<string, PlayTopic>();
  /** Keys whose watchers were told that there is no host. They ask again when one is next heard. */
  private readonly unanswered = new Set<string>();
  private readonly seatTopic: PlayTopic;
  private readonly stops: (() => void)[];
  private lastBatch = 0;
  /** Since the host was last heard. Null while no watcher believes that there is one. */
  private silenceMs: number | null = null;

  constructor(
    private readonly tournamentId: string,
    private readonly bus: Bus,
    private readonly gateway: string,
  ) {
    this.seatTopic = seatTopic(tournamentId);
    this.stops = [
      bus.subscribe(batches(tournamentId), (batch) => this.receive(batch)),
      bus.subscribe(stoppages(tournamentId), ({ lastBatch }) => {
        // A host that was replaced may stop long after its successor has begun.
        if (lastBatch >= this.lastBatch) this.markHostless();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  /** A host that is killed, frozen or waiting on the database cannot say that it has stopped. */
  countSilence(ms: number): void {
    if (this.silenceMs === null) return;
    this.silenceMs += ms;
    if (this.silenceMs >= HOST_SILENCE_MS) this.markHostless();
  }

  get isEmpty(): boolean {
    return this.watchers.isEmpty;
  }

  async watch(peer: Peer, topic: PlayTopic): Promise<void> {
    const key = this.keyOf(peer, topic);
    this.watchers.add(key, peer);
    const { lastBatch } = this;
    const request = {
      topic,
      playerId: peer.seatOwner,
      byToken: peer.byToken,
      gateway: this.gateway,
    };
    const snapshot = await this.bus.request(snapshots(this.tournamentId), request);
    if (snapshot) this.silenceMs = 0;
    if (snapshot?.state && 'entryId' in snapshot.state) this.noteSeat(key, snapshot.state);
    // A request to a dead host runs out after its successor has begun.
    if (!snapshot && this.lastBatch !== lastBatch) return peer.send({ type: 'stale', topic });
    if (!snapshot && this.watchers.of(key).size > 0) this.unanswered.add(key);
    peer.send(snapshot ? dated(snapshot) : notInPlay(topic));
  }

  unwatch(peer: Peer, topic: PlayTopic): void {
    const key = this.keyOf(peer, topic);
    if (!this.watchers.delete(key, peer)) return;
    this.latest.delete(key);
    this.unanswered.delete(key);
    if (key !== peer.seatOwner) return;
    this.tableOf.delete(key);
    this.bus.publish(departures(this.tournamentId), { playerId: key, gateway: this.gateway });
  }

  latestSeq(peer: Peer, topic: PlayTopic): number {
    return this.latest.get(this.keyOf(peer, topic)) ?? 0;
  }

  private keyOf(peer: Peer, topic: PlayTopic): string {
    return topic === this.seatTopic ? (peer.seatOwner ?? topic) : topic;
  }

  private noteSeat(playerId: string, { status, table }: SeatView): void {
    const seated = status === 'playing' && table !== null && this.watchers.of(playerId).size > 0;
    if (seated) this.tableOf.set(playerId, tableTopic(this.tournamentId, table));
    else this.tableOf.delete(playerId);
  }

  private receive({ number, deliveries }: Batch): void {
    // What a replaced host had committed but not yet told is in the new host's snapshots.
    if (number <= this.lastBatch) return;
    if (number !== this.lastBatch + 1) this.markStale();
    else if (this.unanswered.size > 0) this.markStale(this.unanswered);
    this.unanswered.clear();
    this.lastBatch = number;
    this.silenceMs = 0;
    for (const delivery of deliveries) this.deliver(delivery);
  }

  /** A batch was missed, or there is a new host, which also needs to hear who is here. */
  private markStale(only?: ReadonlySet<string>): void {
    this.tellWatchers((topic) => ({ type: 'stale', topic }), only);
  }

  private markHostless(): void {
    this.silenceMs = null;
    this.latest.clear();
    for (const [key] of this.watchers.entries()) this.unanswered.add(key);
    this.tellWatchers(notInPlay);
  }

  private tellWatchers(
    messageFor: (topic: PlayTopic) => ServerMessage,
    only?: ReadonlySet<string>,
  ): void {
    const seatFrame = frameOf(messageFor(this.seatTopic));
    for (const [key, peers] of this.watchers.entries()) {
      if (only && !only.has(key)) continue;
      const frame = key.includes(':') ? frameOf(messageFor(key as PlayTopic)) : seatFrame;
      for (const peer of peers) peer.sendFrame(frame, 'in-turn');
    }
  }

  private deliver(delivery: Delivery): void {
    const { message } = delivery;
    const key = 'only' in delivery ? delivery.only : message.topic;
    const peers = this.watchers.of(key);
    if (peers.size === 0) return;
    if ('seq' in message) this.latest.set(key, message.seq);
    if (message.type === 'seat') this.noteSeat(key, message.seat);

    const frame = frameOf(message.type === 'event' ? dated(message) : message);
    const crowded = peers.size > FEW;
    if (crowded && 'mayWaitMs' in delivery && delivery.mayWaitMs) {
      return sendWithOtherNews(frame, peers, delivery.mayWaitMs);
    }
    const hands = 'own' in delivery ? delivery.own : undefined;
    for (const peer of peers) {
      if ('except' in delivery && delivery.except.includes(peer.playerId ?? '')) continue;
      const own = hands && ownHandFor(peer, hands);
      if (own) peer.sendFrame(withOwnHand(frame, own), 'soon');
      else if (crowded && (message.type === 'event' || !this.sitsAt(peer, key)))
        peer.sendFrame(frame, 'in-turn');
      else peer.sendFrame(frame, 'soon');
    }
    if ('toAct' in delivery && delivery.toAct)
      for (const peer of this.watchers.of(delivery.toAct)) peer.sendWaiting('now');
  }

  private sitsAt({ playerId }: Peer, topic: string): boolean {
    return playerId !== null && this.tableOf.get(playerId) === topic;
  }
}

/** Most of a crowd are at tables, whose next update saves them a write of its own. */
function sendWithOtherNews(frame: Frame, peers: ReadonlySet<Peer>, waitMs: number): void {
  const told = [...peers];
  for (const peer of told) peer.hold(frame);
  setTimeout(() => {
    for (const peer of told) peer.sendWaiting('in-turn');
  }, waitMs).unref();
}

/** A summary can start a page's clocks, so a page that was frozen must be able to tell its age. */
function dated(message: Snapshot | EventUpdate): ServerMessage {
  return message.topic.startsWith('event:') ? { ...message, serverTime: Date.now() } : message;
}

function notInPlay(topic: PlayTopic): ServerMessage {
  return { type: 'snapshot', topic, seq: 0, now: 0, state: null };
}

function ownHandFor({ seatOwner, byToken }: Peer, hands: PrivateHand[]): OwnHand | undefined {
  const own = hands.find(({ playerId }) => playerId === seatOwner);
  return own && (own.byToken || !byToken) ? own.hand : undefined;
}
