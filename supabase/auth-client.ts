import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import WebSocket from 'ws';

export type Auth = SupabaseClient['auth'];

const TIMEOUT_MS = 30_000;

/** A client that holds one caller's session in memory, and writes no cookie. */
export function authClient(url: string, key: string, headers: Record<string, string> = {}): Auth {
  const timedFetch: typeof fetch = (input, init) =>
    fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return createClient(url, key, {
    // With PKCE, an emailed link would work only in the browser that asked for it.
    auth: { flowType: 'implicit', persistSession: false, autoRefreshToken: false },
    global: { headers, fetch: timedFetch },
    // Node 20 has no WebSocket, and supabase-js wants one even when Realtime is not used.
    realtime: { transport: WebSocket as unknown as typeof globalThis.WebSocket },
  }).auth;
}
