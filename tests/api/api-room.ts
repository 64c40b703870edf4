import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { OPERATIONS } from '../../app/api';
import { serveApi } from '../../app/http/api/serve';
import { createSocketAuthorizer } from '../../app/http/authorize-socket';
import { createAttempts } from '../../app/http/limits/attempts';
import { createLoadContext } from '../../app/http/load-context';
import { createSharedRead } from '../../app/http/shared-read';
import { sayInEventWith } from '../../club/chat/say-in-event';
import { issueToken } from '../../club/tokens/tokens';
import { connect, type Sql } from '../../db/pool';
import { SCOPES, type Scope } from '../../engine/members/roles';
import { startWorkers } from '../../jobs/workers';
import { createGateway } from '../../live/gateway/gateway';
import { SOCKET_PATH } from '../../live/protocol';
import { createLogger } from '../../runtime/log';
import { createTeardown } from '../../runtime/teardown';
import { ok, useClub } from '../db/club';
import { TEST_ENGINE } from '../support/programs';
import { readContract, type Contract } from './contract';

export interface Ask {
  token?: string;
  body?: unknown;
  /** Sent as it is, in place of `body`. */
  raw?: string | Uint8Array;
  /** A fresh one unless given. Null sends none. */
  key?: string | null;
  headers?: Record<string, string>;
}

/** The API, the gateway and the workers, without the pages. Every answer is held to the contract. */
export function useApi() {
  const club = useClub();
  const teardown = createTeardown();
  const logged: { msg: string }[] = [];
  const log = createLogger('error', { write: (line) => logged.push(JSON.parse(line)) });

  const api = {
    club,
    logged,
    url: '',
    /** The admin's token, with every scope. */
    admin: '',
    contract: undefined as unknown as Contract,
    attempts: createAttempts(),
    bus: club.bus,
    socketUrl: () => api.url.replace('http', 'ws') + SOCKET_PATH,

    async token(memberId: string, scopes: readonly Scope[] = ['play']) {
      return ok(await issueToken(club, { memberId, name: 'A test', scopes })).secret;
    },
    /** A new member, with a token that may play. */
    async player() {
      const id = await club.member();
      return { id, token: await api.token(id) };
    },
    /** `line` is such as `GET /tournaments`. */
    async ask(line: string, { token, body, raw, key = randomUUID(), headers }: Ask = {}) {
      const [method, path] = line.replace(' ', ' /api/v1').split(' ');
      const response = await fetch(api.url + path, {
        method,
        body: raw ?? JSON.stringify(body),
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(key !== null && { 'Idempotency-Key': key }),
          ...headers,
        },
      });
      const json = await response.json();
      api.contract.check(method, path, body, response.status, json);
      return { status: response.status, headers: response.headers, json };
    },
    /** The answer of a request that must succeed. It is the admin's unless a token is given. */
    async ok(line: string, ask: Ask = {}) {
      const { json } = await api.ask(line, { token: api.admin, ...ask });
      expect(json.error, line).toBeUndefined();
      return json;
    },
    /** Sends these while `lock` is held, and lets them go together once all of them wait for it. */
    async together(lock: (tx: Sql) => Promise<unknown>, line: string, bodies: unknown[]) {
      const waiting = async () =>
        (
          await club.db.sql`
          select from pg_stat_activity
          where datname = current_database() and wait_event_type = 'Lock'`
        ).length;
      const { answers } = await club.db.transaction(async (tx) => {
        await lock(tx);
        const answers = Promise.all(bodies.map((body) => api.ok(line, { body })));
        // PGlite has one connection, on which nothing runs beside a transaction.
        if (TEST_ENGINE === 'postgres')
          await expect.poll(waiting).toBeGreaterThanOrEqual(bodies.length);
        return { answers };
      });
      return answers;
    },
    /** Each of them has succeeded in this file, and so has been held to the contract. */
    expectAnswered(operations: { id: string }[]) {
      expect(
        operations.map(({ id }) => id).filter((id) => api.contract.unanswered.has(id)),
      ).toEqual([]);
    },
    /** Such as `409 event_full`, or only the status of a success. */
    async outcome(line: string, ask: Ask = {}) {
      const { status, json } = await api.ask(line, ask);
      return json.error ? `${status} ${json.error.code}` : String(status);
    },
  };

  beforeAll(async () => {
    const { db, sealer, accounts } = club;
    const { bus, attempts } = api;
    const settings = { trustedProxies: [] };
    const shared = {
      db,
      bus,
      sealer,
      log,
      settings,
      accounts,
      attempts,
      sharedRead: createSharedRead(),
    };
    const server = express()
      .use(serveApi(OPERATIONS, (request) => createLoadContext(shared, request, '')))
      .listen(0, '127.0.0.1');
    await once(server, 'listening');
    teardown.add(() => void server.close().closeAllConnections());
    teardown.add(
      createGateway({
        server,
        bus,
        log,
        authorize: createSocketAuthorizer(shared),
        sayInEvent: sayInEventWith(shared),
      }).close,
    );

    const [leaseDb, playDb] = [connect(club.url, { max: 1 }), connect(club.url)];
    teardown.add(() => leaseDb.close());
    teardown.add(() => playDb.close());
    teardown.add(startWorkers({ db: playDb, leaseDb, bus, sealer, log, pace: 0 }).stop);

    api.url = `http://127.0.0.1:${server.address().port}`;
    api.admin = await api.token(club.adminId, SCOPES);
    api.contract = readContract(await (await fetch(`${api.url}/api/v1/openapi.json`)).json());
  });
  afterEach(async () => {
    expect(logged.splice(0)).toEqual([]);
    await club.expectSound();
  });
  afterAll(() => teardown.run());
  return api;
}
