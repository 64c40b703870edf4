/** What one client may ask of a gateway. `docs/security.md` lists these for owners. */
import { TokenBucket } from 'limiter';

export interface Rate {
  burst: number;
  perSecond: number;
}

export interface ClientLimits {
  sockets: number;
  openings: Rate;
  /** Across all of the client's sockets. */
  messages: Rate;
}

export const MAX_FRAME_BYTES = 4096;

/** A client this far behind has stopped reading. It reconnects and starts from a snapshot. */
export const MAX_UNSENT_BYTES = 512 * 1024;

/** Four tables with their events and seats need a dozen. */
export const MAX_TOPICS_PER_SOCKET = 40;

export const SOCKET_MESSAGES: Rate = { burst: 100, perSecond: 50 };
export const CHAT_LINES: Rate = { burst: 5, perSecond: 0.5 };

/** A member is counted alone, so any number of members may share an address. */
export const MEMBER_LIMITS: ClientLimits = {
  sockets: 20,
  openings: { burst: 100, perSecond: 2 },
  messages: { burst: 400, perSecond: 100 },
};

/** For everybody at one address who is not signed in. */
export const ADDRESS_LIMITS: ClientLimits = {
  sockets: 500,
  openings: { burst: 1000, perSecond: 20 },
  messages: { burst: 5000, perSecond: 250 },
};

export function fullBucket({ burst, perSecond }: Rate): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: perSecond,
    interval: 'second',
  });
  bucket.content = burst;
  return bucket;
}
