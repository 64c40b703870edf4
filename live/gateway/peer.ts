import type { WebSocket } from 'ws';
import type { ServerMessage, Topic } from '../protocol';
import type { Client } from './clients';
import { fullBucket, MAX_UNSENT_BYTES, SOCKET_MESSAGES } from './limits';

export interface SocketViewer {
  playerId: string;
  name: string;
  muted: boolean;
}

const CLOSE_POLICY_VIOLATION = 1008;

/** One open socket. */
export class Peer {
  readonly topics = new Set<Topic>();
  /** It has answered the last ping. */
  alive = true;
  private readonly messages = fullBucket(SOCKET_MESSAGES);

  constructor(
    readonly socket: WebSocket,
    readonly client: Client,
    public viewer: SocketViewer | null,
  ) {}

  get playerId(): string | null {
    return this.viewer?.playerId ?? null;
  }

  /** Takes text where many peers get the same message, so that it is serialised once. */
  send(message: ServerMessage | string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Counts a frame of any kind, and says whether to act on it. One too many closes the socket. */
  takeFrame(): boolean {
    const { socket } = this;
    if (socket.readyState === socket.OPEN) {
      if (this.messages.tryRemoveTokens(1) && this.client.mayMessage()) return true;
      socket.close(CLOSE_POLICY_VIOLATION, 'Too many messages');
    }
    // A flood would otherwise go on being read for as long as the closing takes.
    socket.pause();
    return false;
  }
}
