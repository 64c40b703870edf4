import type { Bus } from '../bus';
import { chatTopic, isPlayTopic, tournamentOf, type PlayTopic, type Topic } from '../protocol';
import { CHAT_ERASURES, EVENT_CHAT, LOBBY_NOTICES, PERSONAL_NOTICES } from '../subjects';
import { Audience } from './audience';
import { FEW, type Urgency } from './courier';
import { frameOf, type Frame } from './frames';
import { Groups } from './groups';
import { MAX_TOPICS_PER_SOCKET } from './limits';
import type { Peer } from './peer';

/** A filling event changes many times a second, and the lobby hears of it once. */
const LOBBY_NOTICE_MS = 500;

/** Silence is counted in ticks, so that a stall of this process does not look like a host's. */
const SILENCE_TICK_MS = 500;

/** Who watches what, on one gateway. */
export class Topics {
  private readonly audiences = new Map<string, Audience>();
  /** Under `lobby`, under each event's chat topic, and under each player's id for their own notices. */
  private readonly listeners = new Groups<string>();
  private readonly changed = new Set<string>();
  private readonly stops: (() => void)[];

  constructor(
    private readonly bus: Bus,
    private readonly gateway: string,
  ) {
    const lobbyTimer = setInterval(() => this.tellLobby(), LOBBY_NOTICE_MS);
    const silenceTimer = setInterval(() => {
      for (const audience of this.audiences.values()) audience.countSilence(SILENCE_TICK_MS);
    }, SILENCE_TICK_MS);
    this.stops = [
      () => clearInterval(lobbyTimer),
      () => clearInterval(silenceTimer),
      bus.subscribe(LOBBY_NOTICES, ({ tournamentId }) => this.changed.add(tournamentId)),
      bus.subscribe(EVENT_CHAT, ({ tournamentId, line }) => {
        const topic = chatTopic(tournamentId);
        const peers = this.listeners.of(topic);
        const frame = frameOf({ type: 'event-chat', topic, line });
        for (const peer of peers) peer.sendFrame(frame, urgencyFor(peers.size));
      }),
      bus.subscribe(CHAT_ERASURES, ({ tournamentId }) => {
        const topic = chatTopic(tournamentId);
        const peers = this.listeners.of(topic);
        const frame = frameOf({ type: 'stale', topic });
        for (const peer of peers) peer.sendFrame(frame, urgencyFor(peers.size));
      }),
      bus.subscribe(PERSONAL_NOTICES, ({ playerIds, notice }) => {
        const frame = frameOf({ type: 'notice', topic: 'me', notice });
        for (const id of playerIds) {
          for (const peer of this.listeners.of(id))
            peer.sendFrame(frame, urgencyFor(playerIds.length));
        }
      }),
    ];
  }

  async watch(peer: Peer, topic: Topic): Promise<void> {
    if (!peer.topics.has(topic) && peer.topics.size >= MAX_TOPICS_PER_SOCKET) {
      const message = `One socket may watch ${MAX_TOPICS_PER_SOCKET} topics at most.`;
      return peer.send({ type: 'error', message });
    }
    peer.topics.add(topic);
    if (!isPlayTopic(topic)) return this.listeners.add(listenerKey(peer, topic), peer);

    const id = tournamentOf(topic);
    const audience = this.audiences.get(id) ?? new Audience(id, this.bus, this.gateway);
    this.audiences.set(id, audience);
    await audience.watch(peer, topic);
  }

  unwatch(peer: Peer, topic: Topic): void {
    if (!peer.topics.delete(topic)) return;
    if (!isPlayTopic(topic)) {
      this.listeners.delete(listenerKey(peer, topic), peer);
      return;
    }
    const id = tournamentOf(topic);
    const audience = this.audiences.get(id);
    audience?.unwatch(peer, topic);
    if (!audience?.isEmpty) return;
    audience.close();
    this.audiences.delete(id);
  }

  unwatchAll(peer: Peer): void {
    for (const topic of peer.topics) this.unwatch(peer, topic);
  }

  heartbeatFor(peer: Peer): Frame {
    const latest: Partial<Record<PlayTopic, number>> = {};
    for (const topic of peer.topics) {
      if (!isPlayTopic(topic)) continue;
      latest[topic] = this.audiences.get(tournamentOf(topic))?.latestSeq(peer, topic) ?? 0;
    }
    return frameOf({ type: 'heartbeat', serverTime: Date.now(), latest });
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private tellLobby(): void {
    if (this.changed.size === 0) return;
    const frames = Buffer.concat(
      Array.from(this.changed, (tournamentId) => {
        const notice = { type: 'tournament-changed', tournamentId } as const;
        return frameOf({ type: 'notice', topic: 'lobby', notice });
      }),
    );
    this.changed.clear();
    const peers = this.listeners.of('lobby');
    for (const peer of peers) peer.sendFrame(frames, urgencyFor(peers.size));
  }
}

function urgencyFor(listeners: number): Urgency {
  return listeners > FEW ? 'in-turn' : 'now';
}

function listenerKey(peer: Peer, topic: Exclude<Topic, PlayTopic>): string {
  return topic === 'me' ? (peer.playerId ?? topic) : topic;
}
