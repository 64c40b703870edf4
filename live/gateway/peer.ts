import { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';
import type { ServerMessage, Topic } from '../protocol';

export interface SocketViewer {
  playerId: string;
  name: string;
  muted: boolean;
}

/** A client this far behind has stopped reading. It reconnects and starts from a snapshot. */
const MAX_UNSENT_BYTES = 512 * 1024;

function fullBucket(burst: number, perSecond: number): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: perSecond,
    interval: 'second',
  });
  bucket.content = burst;
  return bucket;
}

/** One open socket. */
export class Peer {
  readonly topics = new Set<Topic>();
  /** It has answered the last ping. */
  alive = true;
  private readonly messages = fullBucket(100, 50);
  private chatLines: TokenBucket | undefined;

  constructor(
    readonly socket: WebSocket,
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

  mayMessage(): boolean {
    return this.messages.tryRemoveTokens(1);
  }

  mayChat(): boolean {
    return (this.chatLines ??= fullBucket(5, 0.5)).tryRemoveTokens(1);
  }
}
