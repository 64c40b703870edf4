import { createHash, timingSafeEqual } from 'node:crypto';
import { createServer, type Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import { listen } from '../../runtime/listen';
import {
  endsWith,
  firstString,
  int32,
  message,
  messageReader,
  PROTOCOL_3,
  typeOf,
} from './wire-protocol';

export interface Gate {
  port: number;
  /** Runs statements in a turn of their own, and ignores what they answer. */
  run(statements: string[]): Promise<void>;
  close(): Promise<void>;
}

const STARTUP = message('', int32(PROTOCOL_3), 'user\0postgres\0database\0postgres\0\0');
const ASK_FOR_PASSWORD = message('R', int32(3));
const WRONG_PASSWORD = message('E', 'SFATAL\0C28P01\0Mpassword authentication failed\0\0');
const READY_AND_IDLE = message('Z', 'I');
const SYNC = message('S');
const TYPES = { query: 'Q', sync: 'S', parse: 'P', terminate: 'X' };

/** A client that says nothing for this long in its turn is cut off, since everybody waits for it. */
const ABANDONED_MS = 20_000;

/**
 * Serves PGlite on loopback, behind a password. PGlite is a single session, and two clients talking
 * at once would corrupt each other's statements. So a client has it from its first message until it
 * is idle and outside a transaction, while the others wait their turn.
 */
export async function openGate(
  pglite: PGlite,
  password: string,
  abandonedMs = ABANDONED_MS,
): Promise<Gate> {
  // Copied, since PGlite reuses the memory of its answer.
  const send = async (bytes: Buffer) => Buffer.from(await pglite.execProtocolRaw(bytes));
  const greeting = await send(STARTUP);
  const sessions = new Map<Socket, Promise<void>>();
  let lastTurn = Promise.resolve();

  function inTurn(work: () => Promise<void>): Promise<void> {
    return (lastTurn = lastTurn.then(work));
  }

  async function serve(socket: Socket): Promise<void> {
    const reader = messageReader(socket);
    if (!(await reader.startup())) return;
    socket.write(ASK_FOR_PASSWORD);
    const answer = await reader.password();
    const admitted = answer !== undefined && sameSecret(firstString(answer), password);
    socket.write(admitted ? greeting : WRONG_PASSWORD);
    if (!admitted) return;

    const prepared = new Set<string>();
    const next = async () => {
      const request = await reader.next();
      return request && typeOf(request) !== TYPES.terminate ? request : undefined;
    };

    function nextInTime(): Promise<Buffer | undefined> {
      const timer = setTimeout(() => socket.destroy(), abandonedMs);
      return next().finally(() => clearTimeout(timer));
    }

    async function converse(first: Buffer): Promise<void> {
      for (let request: Buffer | undefined = first; request; request = await nextInTime()) {
        const type = typeOf(request);
        if (type === TYPES.parse) prepared.add(firstString(request));
        const reply = await send(request);
        if (socket.writable && reply.length > 0) socket.write(reply);
        const mayEndTurn = type === TYPES.query || type === TYPES.sync;
        if (mayEndTurn && endsWith(reply, READY_AND_IDLE)) return;
      }
      socket.destroy();
      await send(SYNC);
      await send(query('rollback'));
    }

    for (let first = await next(); first; first = socket.destroyed ? undefined : await next()) {
      const request = first;
      await inTurn(() => converse(request));
    }
    await inTurn(async () => {
      for (const name of prepared) await send(message('C', `S${name}\0`));
      await send(SYNC);
    });
  }

  const server = createServer({ noDelay: true }, (socket) => {
    // A broken connection reaches `serve` as the end of its messages.
    socket.on('error', () => undefined);
    const session = serve(socket).finally(() => {
      socket.destroySoon();
      sessions.delete(socket);
    });
    sessions.set(socket, session);
  });

  return {
    port: await listen(server, 0),
    run: (statements) =>
      inTurn(async () => {
        for (const statement of statements) await send(query(statement));
      }),
    async close() {
      server.close();
      for (const socket of sessions.keys()) socket.destroy();
      await Promise.all([...sessions.values(), lastTurn]);
    },
  };
}

function query(statement: string): Buffer {
  return message(TYPES.query, `${statement}\0`);
}

function sameSecret(a: string, b: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
