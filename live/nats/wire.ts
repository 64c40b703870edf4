import { randomUUID } from 'node:crypto';
import { headers, type Msg, type NatsConnection } from '@nats-io/transport-node';
import { LRUCache } from 'lru-cache';

const PART_HEADER = 'Shuffleup-Part';
const HEADER_BYTES = 128;
const USUAL_MAX_PAYLOAD = 1024 * 1024;

/** JSON of any length. What is over the server's limit travels in parts, which keep their order. */
export class Wire {
  /** Bounded, since the rest of a message is lost if its sender dies. */
  private readonly unfinished = new LRUCache<string, Uint8Array[]>({ max: 64 });
  private readonly decoder = new TextDecoder();

  constructor(private readonly connection: NatsConnection) {}

  send(subject: string, message: unknown, reply?: string): void {
    const { connection } = this;
    const data = Buffer.from(JSON.stringify(message));
    const size = (connection.info?.max_payload ?? USUAL_MAX_PAYLOAD) - HEADER_BYTES;
    if (data.length <= size) return connection.publish(subject, data, { reply });

    const id = randomUUID();
    const count = Math.ceil(data.length / size);
    for (let index = 0; index < count; index++) {
      const label = headers();
      label.set(PART_HEADER, `${id} ${index} ${count}`);
      const part = data.subarray(index * size, (index + 1) * size);
      connection.publish(subject, part, { reply, headers: label });
    }
  }

  /** Undefined until a message is whole, and for good if a part of it was lost. */
  read(received: Msg): unknown {
    // The server's own answer to a request that nobody listens for.
    if (received.data.length === 0) return null;
    const label = received.headers?.get(PART_HEADER);
    const data = label ? this.join(label, received.data) : received.data;
    return data && JSON.parse(this.decoder.decode(data));
  }

  private join(label: string, part: Uint8Array): Uint8Array | undefined {
    const [id = '', index, count] = label.split(' ');
    const parts = this.unfinished.get(id) ?? [];
    this.unfinished.delete(id);
    if (parts.length !== Number(index)) return undefined;
    if (parts.push(part) === Number(count)) return Buffer.concat(parts);
    this.unfinished.set(id, parts);
    return undefined;
  }
}
