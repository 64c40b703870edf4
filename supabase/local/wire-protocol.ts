// As much of Postgres's frontend/backend protocol as the gate in front of PGlite needs.
import type { Socket } from 'node:net';

export const PROTOCOL_3 = 196_608;
const ENCRYPTION_REQUESTS = [80_877_103, 80_877_104];
const MAX_LOGIN_BYTES = 10_000;

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** Only the first message of a connection has no type. */
export function message(type: string, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function typeOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 1);
}

/** A password, or the name of the statement that a Parse prepares. */
export function firstString(bytes: Buffer): string {
  return bytes.toString('utf8', 5, bytes.indexOf(0, 5));
}

export function endsWith(reply: Buffer, last: Buffer): boolean {
  return reply.subarray(-last.length).equals(last);
}

/** Reads a client's messages one at a time. Each method resolves to nothing once it has gone. */
export function messageReader(socket: Socket): {
  startup(): Promise<Buffer | undefined>;
  password(): Promise<Buffer | undefined>;
  next(): Promise<Buffer | undefined>;
} {
  const chunks = socket[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  let buffered = Buffer.alloc(0);

  async function fill(bytes: number): Promise<boolean> {
    const parts: Buffer[] = [buffered];
    for (let size = buffered.length; size < bytes;) {
      const { value } = await chunks.next().catch(() => ({ value: undefined }));
      if (!value) return false;
      parts.push(value);
      size += value.length;
    }
    if (parts.length > 1) buffered = Buffer.concat(parts);
    return true;
  }

  async function read(typeBytes: number, maxBytes: number): Promise<Buffer | undefined> {
    if (!(await fill(typeBytes + 4))) return undefined;
    const length = buffered.readUInt32BE(typeBytes);
    if (length < 4 || length > maxBytes || !(await fill(typeBytes + length))) return undefined;
    const whole = buffered.subarray(0, typeBytes + length);
    buffered = buffered.subarray(whole.length);
    return whole;
  }

  return {
    async startup() {
      for (;;) {
        const request = await read(0, MAX_LOGIN_BYTES);
        const code = request && request.length >= 8 ? request.readInt32BE(4) : 0;
        if (!ENCRYPTION_REQUESTS.includes(code)) return code === PROTOCOL_3 ? request : undefined;
        socket.write('N');
      }
    },
    password: () => read(1, MAX_LOGIN_BYTES),
    next: () => read(1, 2 ** 30),
  };
}
