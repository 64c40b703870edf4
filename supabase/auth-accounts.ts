import { createServerClient } from '@supabase/ssr';
import { createClient, type AuthError, type SupabaseClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { SupabaseSettings } from '../runtime/settings';
import {
  MAX_PASSWORD_BYTES,
  MIN_PASSWORD_LENGTH,
  type AccountAdmin,
  type AccountRefusal,
  type AccountResult,
  type Accounts,
  type Credentials,
} from './accounts';

type AuthSettings = Pick<SupabaseSettings, 'supabaseUrl' | 'publishableKey' | 'secretKey'>;
type Auth = SupabaseClient['auth'];

const TIMEOUT_MS = 30_000;

const REFUSALS: Record<string, AccountRefusal> = {
  user_already_exists: 'email-taken',
  email_exists: 'email-taken',
  email_address_invalid: 'invalid-email',
  validation_failed: 'invalid-email',
  invalid_credentials: 'wrong-password',
  user_banned: 'wrong-password',
  weak_password: 'weak-password',
  email_not_confirmed: 'confirmation-needed',
  signup_disabled: 'sign-ups-closed',
  email_provider_disabled: 'sign-ups-closed',
  user_not_found: 'no-such-account',
};

/** `onFault` hears why Auth could not be used, which a visitor is not told. */
export function createAccounts(
  settings: AuthSettings,
  onFault: (error: AuthError) => void,
  admin: AccountAdmin = createHostedAdmin(settings, onFault),
): Accounts {
  /** Auth's session lasts for one call only, since the app then opens a session of its own. */
  async function withAuth(
    { clientAddress }: Credentials,
    work: (auth: Auth) => Promise<AccountResult>,
  ): Promise<AccountResult> {
    // Auth believes a forwarded address only from a caller with a secret key.
    const forwards = clientAddress !== undefined && settings.secretKey.startsWith('sb_secret_');
    const { auth } = createServerClient(
      settings.supabaseUrl,
      forwards ? settings.secretKey : settings.publishableKey,
      {
        ...clientOptions(forwards ? { 'Sb-Forwarded-For': clientAddress } : {}),
        cookies: { getAll: () => [], setAll: () => undefined },
      },
    );
    const result = await work(auth);
    await auth.signOut({ scope: 'local' });
    return result;
  }

  async function signIn(auth: Auth, { email, password }: Credentials): Promise<AccountResult> {
    const { data, error } = await auth.signInWithPassword({ email, password });
    return error ? refusalFor(error, onFault) : { ok: true, userId: data.user.id };
  }

  return {
    async signUp(credentials) {
      const { email, password } = credentials;
      if (!isAcceptable(password)) return refuse('weak-password');
      return withAuth(credentials, async (auth) => {
        const { data, error } = await auth.signUp({ email, password });
        if (error) return refusalFor(error, onFault);
        return data.session
          ? { ok: true, userId: data.session.user.id }
          : refuse('confirmation-needed');
      });
    },

    signIn: (credentials) => withAuth(credentials, (auth) => signIn(auth, credentials)),

    async changePassword(credentials, newPassword) {
      if (!isAcceptable(newPassword)) return refuse('weak-password');
      return withAuth(credentials, async (auth) => {
        const signedIn = await signIn(auth, credentials);
        if (!signedIn.ok || newPassword === credentials.password) return signedIn;
        const { error } = await auth.updateUser({ password: newPassword });
        return error ? refusalFor(error, onFault) : signedIn;
      });
    },

    setPassword: async (userId, password) =>
      isAcceptable(password) ? admin.setPassword(userId, password) : refuse('weak-password'),

    deleteAccount: (userId) => admin.deleteAccount(userId),
  };
}

function createHostedAdmin(
  settings: AuthSettings,
  onFault: (error: AuthError) => void,
): AccountAdmin {
  const { admin } = createClient(settings.supabaseUrl, settings.secretKey, {
    ...clientOptions({}),
    auth: { persistSession: false, autoRefreshToken: false },
  }).auth;
  const outcome = (userId: string, { error }: { error: AuthError | null }): AccountResult =>
    error ? refusalFor(error, onFault) : { ok: true, userId };

  return {
    setPassword: async (id, password) => outcome(id, await admin.updateUserById(id, { password })),
    deleteAccount: async (id) => outcome(id, await admin.deleteUser(id)),
  };
}

function clientOptions(headers: Record<string, string>) {
  const timedFetch: typeof fetch = (input, init) =>
    fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return {
    global: { headers, fetch: timedFetch },
    // Node 20 has no WebSocket, and supabase-js wants one even when Realtime is not used.
    realtime: { transport: WebSocket as unknown as typeof globalThis.WebSocket },
  };
}

function isAcceptable(password: string): boolean {
  return (
    password.length >= MIN_PASSWORD_LENGTH && Buffer.byteLength(password) <= MAX_PASSWORD_BYTES
  );
}

function refusalFor(error: AuthError, onFault: (error: AuthError) => void): AccountResult {
  const known = error.status === 429 ? 'rate-limited' : REFUSALS[error.code ?? ''];
  if (!known) onFault(error);
  return refuse(known ?? 'auth-unreachable');
}

function refuse(refusal: AccountRefusal): AccountResult {
  return { ok: false, refusal };
}
