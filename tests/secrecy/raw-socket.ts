import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

export interface RawSocket {
  socket: WebSocket;
  /** Everything but the heartbeats. */
  received: Record<string, unknown>[];
  /** Resolves to the closing code. */
  closed: Promise<number>;
  /** Resolves to the first message from now on that passes the test, or to the closing code. */
  next(wanted: (message) => boolean): Promise<Record<string, unknown> | number>;
  /** Resolves to `ack`, the refusal's code or the closing code. */
  command(tournamentId: string, command: unknown): Promise<string | number>;
}

/** A socket with none of the product's client around it. A refusal rejects with its status and reason. */
export async function openSocket(url: string, headers = {}): Promise<RawSocket> {
  const socket = new WebSocket(url, { headers });
  onTestFinished(() => socket.terminate());
  const received = [];
  const waiting = new Set<(message: unknown) => void>();
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    if (message.type !== 'heartbeat') received.push(message);
    for (const hear of waiting) hear(message);
  });
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await new Promise((resolve, reject) => {
    socket.on('open', resolve).on('error', reject);
    socket.on('unexpected-response', (_, response) => {
      void response.toArray().then((body) => reject(new Error(`${response.statusCode} ${body}`)));
    });
  });

  function next(wanted) {
    const heard = new Promise<Record<string, unknown>>((resolve) => {
      waiting.add(function hear(message) {
        if (wanted(message) && waiting.delete(hear)) resolve(message);
      });
    });
    return Promise.race([heard, closed]);
  }

  let commands = 0;
  async function command(tournamentId: string, body: unknown) {
    const id = ++commands;
    socket.send(JSON.stringify({ type: 'command', id, tournamentId, command: body }));
    const answer = await next((message) => message.id === id);
    return typeof answer === 'number' ? answer : String(answer.code ?? answer.type);
  }

  return { socket, received, closed, next, command };
}
