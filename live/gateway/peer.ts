import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { ServerMessage, Topic } from '../protocol';
import type { Client } from './clients';
import type { Courier, Outbox, Urgency } from './courier';
import { frameOf, joinFrames, type Frame } from './frames';
import { fullBucket, MAX_UNSENT_BYTES, SOCKET_MESSAGES } from './limits';

export interface SocketViewer {
  playerId: string;
  name: string;
  muted: boolean;
  /** Present when an API token opened the socket. The host decides which seats one may play. */
  token?: { mayPlay: boolean };
}

const CLOSE_POLICY_VIOLATION = 1008;

/** One open socket. However urgent each is, its messages arrive in the order they were sent. */
export class Peer implements Outbox {
  lanes = 0;
  writes = 0;
  turn = 0;
  readonly topics = new Set<Topic>();
  /** It has answered the last ping. */
  alive = true;
  /** Its place among the heartbeats, and whether that has come round since it opened. */
  slice = 0;
  inRhythm = false;
  private readonly messages = fullBucket(SOCKET_MESSAGES);
  private outbox: Frame | Frame[] | null = null;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly courier: Courier,
    private readonly heartbeats: { beatIfNearlyDue: (peer: Peer) => void },
    readonly client: Client,
    public viewer: SocketViewer | null,
  ) {}

  get playerId(): string | null {
    return this.viewer?.playerId ?? null;
  }

  /** Whose seat this socket is at. A token that may not play is a spectator. */
  get seatOwner(): string | null {
    return this.viewer?.token?.mayPlay === false ? null : this.playerId;
  }

  get byToken(): boolean {
    return this.viewer?.token !== undefined;
  }

  send(message: ServerMessage, urgency: Urgency = 'now'): void {
    this.sendFrame(frameOf(message), urgency);
  }

  /** A more urgent frame that is sent later takes this one along. */
  sendFrame(frame: Frame, urgency: Urgency = 'now'): void {
    this.hold(frame);
    this.courier.deliver(this, urgency);
  }

  /** The frame waits for another to take it along, or for `sendWaiting`. */
  hold(frame: Frame): void {
    if (!this.outbox) this.outbox = frame;
    else if (Array.isArray(this.outbox)) this.outbox.push(frame);
    else this.outbox = [this.outbox, frame];
  }

  sendWaiting(urgency: Urgency): void {
    if (this.outbox) this.courier.deliver(this, urgency);
  }

  /** The library, with no compression, also writes whole frames at once, so none is ever split. */
  flush(): void {
    if (this.outbox) this.heartbeats.beatIfNearlyDue(this);
    const { outbox, socket, stream } = this;
    this.outbox = null;
    if (!outbox || socket.readyState !== socket.OPEN) return;
    if (stream.writableLength > MAX_UNSENT_BYTES) socket.terminate();
    else stream.write(Array.isArray(outbox) ? joinFrames(outbox) : outbox);
  }

  /** Counts a frame of any kind, and says whether to act on it. One too many closes the socket. */
  takeFrame(): boolean {
    const { socket } = this;
    if (socket.readyState === socket.OPEN) {
      if (this.messages.tryRemoveTokens(1) && this.client.mayMessage()) return true;
      this.flush();
      socket.close(CLOSE_POLICY_VIOLATION, 'Too many messages');
    }
    // A flood would otherwise go on being read for as long as the closing takes.
    socket.pause();
    return false;
  }
}
