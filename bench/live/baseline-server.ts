/** The least that any room must do for an action: store it in a group commit, and tell nine sockets. */
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import postgres from 'postgres';
import { WebSocketServer, type WebSocket } from 'ws';
import { must } from '../../engine/invariant';
import { SEATS } from './meter';

export interface BaselineAction {
  table: number;
  seat: number;
}

const sql = postgres(must(process.env.DATABASE_URL), { max: 1 });
await sql`create table floor_actions (id bigint generated always as identity primary key, table_number integer, seat integer)`;
const tables: WebSocket[][] = [];
let waiting: BaselineAction[] = [];
let committing = false;

async function commit(): Promise<void> {
  committing = true;
  while (waiting.length > 0) {
    await new Promise(setImmediate);
    const actions = waiting;
    waiting = [];
    await sql`
        insert into floor_actions (table_number, seat)
        select * from json_to_recordset(${JSON.stringify(actions)}::text::json)
          as action ("table" integer, seat integer)`;
    for (const action of actions) {
      const text = JSON.stringify(action);
      for (const socket of tables[action.table] ?? []) socket.send(text);
    }
  }
  committing = false;
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, request) => {
  (tables[Math.floor(Number(request.url?.slice(1)) / SEATS)] ??= []).push(socket);
  socket.on('error', () => undefined);
  socket.on('message', (data: Buffer) => {
    waiting.push(JSON.parse(data.toString()) as BaselineAction);
    if (!committing) void commit();
  });
});
await once(server, 'listening');
process.send?.((server.address() as AddressInfo).port);
process.on('disconnect', () => process.exit());
