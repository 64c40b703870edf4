import type { ServerMessage } from '../protocol';

/** Whole WebSocket frames, ready for the wire. Any number of sockets can be given the same ones. */
export type Frame = Buffer;

const FINAL_TEXT = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

export const PING: Frame = Buffer.from([0x89, 0]);

export function frameOf(message: ServerMessage): Frame {
  return textFrame(JSON.stringify(message));
}

/** RFC 6455, 5.2. The library would encode and frame the text again for each socket. */
export function textFrame(text: string): Frame {
  const length = Buffer.byteLength(text);
  const headerLength = length < LENGTH_IN_16_BITS ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = FINAL_TEXT;
  if (headerLength === 2) frame[1] = length;
  else if (headerLength === 4) {
    frame[1] = LENGTH_IN_16_BITS;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = LENGTH_IN_64_BITS;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  frame.write(text, headerLength);
  return frame;
}
