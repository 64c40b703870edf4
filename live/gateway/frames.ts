import type { OwnHand } from '../../engine/tournament/views/table-view';
import type { ServerMessage } from '../protocol';

/** Whole WebSocket frames, ready for the wire. Any number of sockets can be given the same ones. */
export type Frame = Buffer;

const FINAL_TEXT = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

export const PING: Frame = Buffer.from([0x89, 0]);

export function frameOf(message: ServerMessage): Frame {
  const text = JSON.stringify(message);
  const frame = emptyFrame(Buffer.byteLength(text));
  frame.write(text, headerBytesOf(frame));
  return frame;
}

/** One player's version of a table's update, without encoding the update again. */
export function withOwnHand(update: Frame, own: OwnHand): Frame {
  const opening = update.subarray(headerBytesOf(update), -'}'.length);
  const ending = `,"own":${JSON.stringify(own)}}`;
  const frame = emptyFrame(opening.length + Buffer.byteLength(ending));
  const start = headerBytesOf(frame);
  frame.set(opening, start);
  frame.write(ending, start + opening.length);
  return frame;
}

export function joinFrames(frames: readonly Frame[]): Frame {
  let length = 0;
  for (const frame of frames) length += frame.length;
  const joined = Buffer.allocUnsafe(length);
  let at = 0;
  for (const frame of frames) {
    joined.set(frame, at);
    at += frame.length;
  }
  return joined;
}

/** RFC 6455, 5.2. The library would encode and frame the text again for each socket. */
function emptyFrame(length: number): Frame {
  const headerBytes = length < LENGTH_IN_16_BITS ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerBytes + length);
  frame[0] = FINAL_TEXT;
  if (headerBytes === 2) frame[1] = length;
  else if (headerBytes === 4) {
    frame[1] = LENGTH_IN_16_BITS;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = LENGTH_IN_64_BITS;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  return frame;
}

function headerBytesOf(frame: Frame): number {
  return frame[1] === LENGTH_IN_64_BITS ? 10 : frame[1] === LENGTH_IN_16_BITS ? 4 : 2;
}
