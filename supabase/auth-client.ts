import { createClient, type SupabaseClient, type SupportedStorage } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { SupabaseSettings } from '../runtime/settings';
import { UNCOMPRESSED } from '../runtime/uncompressed';
import { codeOf, messageOf } from '../runtime/user-error';
import { AUTH_DEADLINE_MS, type Caller, type Verifier } from './accounts';

export type Auth = SupabaseClient['auth'];

/** The error code of a request that never reached Auth. */
export const NO_CONNECTION = 'no_connection';

/**
 * supabase-js drops the body of an answer of 500 to 530, prints a failed request to the console,
 * and may repeat either for half a minute. With this status it does none of that.
 */
const FAILED = 599;

const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'];
const MAX_QUOTED = 200;

export interface ClientOptions {
  /** For all of the client's requests together, with their bodies. */
  deadlineMs: number;
  headers?: Record<string, string>;
  /** Makes the client use PKCE. It keeps its verifier in this object, and looks for it there. */
  verifier?: Verifier;
}

export interface AuthSettings extends Pick<
  SupabaseSettings,
  'supabaseUrl' | 'publishableKey' | 'secretKey'
> {
  deadlineMs?: number;
}

/** A client for one call on a visitor's behalf. */
export function authFor(settings: AuthSettings, caller: Caller, verifier?: Verifier): Auth {
  const { supabaseUrl, publishableKey, secretKey, deadlineMs = AUTH_DEADLINE_MS } = settings;
  // Auth believes a forwarded address only from a caller with a secret key.
  if (caller.clientAddress === undefined || !secretKey.startsWith('sb_secret_')) {
    return authClient(supabaseUrl, publishableKey, { deadlineMs, verifier });
  }
  const headers = { 'Sb-Forwarded-For': caller.clientAddress };
  return authClient(supabaseUrl, secretKey, { deadlineMs, headers, verifier });
}

/** A client for one call. It holds that caller's session in memory, and writes no cookie. */
export function authClient(url: string, key: string, options: ClientOptions): Auth {
  const { deadlineMs, headers, verifier } = options;
  // With PKCE, an emailed link would work only in the browser that asked for it.
  const flow = verifier
    ? ({ flowType: 'pkce', persistSession: true, storage: storageIn(verifier) } as const)
    : ({ flowType: 'implicit', persistSession: false } as const);
  return createClient(url, key, {
    auth: { ...flow, autoRefreshToken: false },
    global: { headers: headers ?? {}, fetch: fetchWithin(deadlineMs) },
    // Node 20 has no WebSocket, and supabase-js wants one even when Realtime is not used.
    realtime: { transport: WebSocket as unknown as typeof globalThis.WebSocket },
  }).auth;
}

function storageIn(items: Record<string, string>): SupportedStorage {
  return {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void (items[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  };
}

export function fetchWithin(deadlineMs: number): typeof fetch {
  const signal = AbortSignal.timeout(deadlineMs);
  return async (input, init) => {
    const { pathname } = new URL(input instanceof Request ? input.url : input);
    const failure = (status: number, why: string, code?: string): Response =>
      Response.json({ error_code: code, msg: `${pathname} ${why}` }, { status });

    try {
      const asked = { ...Object.fromEntries(new Headers(init?.headers)), ...UNCOMPRESSED };
      const response = await fetch(input, { ...init, headers: asked, signal });
      const { ok, status, headers } = response;
      const text = await response.text();
      const body = parseObject(text);
      if (ok || (body && status < 500)) return new Response(text || null, { status, headers });
      const said = body?.msg ?? body?.message;
      const quoted = (typeof said === 'string' ? said : text).slice(0, MAX_QUOTED);
      return failure(status < 500 ? status : FAILED, `answered ${status}: ${quoted}`);
    } catch (error) {
      if (signal.aborted) return failure(FAILED, `gave no answer within ${deadlineMs / 1000} s`);
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      const code = codeOf(cause) ?? '';
      const why = `failed: ${messageOf(cause) || code}`;
      return failure(FAILED, why, NOT_CONNECTED.includes(code) ? NO_CONNECTION : undefined);
    }
  };
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}
