import { isAuthRetryableFetchError, type AuthError } from '@supabase/supabase-js';
import type { SupabaseSettings } from '../runtime/settings';
import { messageOf } from '../runtime/user-error';
import {
  AUTH_DEADLINE_MS,
  MAX_PASSWORD_BYTES,
  MIN_PASSWORD_LENGTH,
  type AccountAdmin,
  type AccountResult,
  type Accounts,
  type Caller,
  type Credentials,
  type EmailResult,
} from './accounts';
import { authClient, NO_CONNECTION, type Auth } from './auth-client';
import { refusalFor, refuse, wasEmailedJustNow, type OnFault } from './auth-refusals';

interface AuthSettings extends Pick<
  SupabaseSettings,
  'supabaseUrl' | 'publishableKey' | 'secretKey'
> {
  deadlineMs?: number;
}

/** The names that Auth gives to signing in by a link or a code from an email. */
const BY_EMAIL = ['otp', 'recovery', 'magiclink', 'invite', 'email/signup'];

export function createAccounts(
  settings: AuthSettings,
  onFault: OnFault,
  admin: AccountAdmin = createHostedAdmin(settings, onFault),
): Accounts {
  function authFor({ clientAddress }: Caller): Auth {
    const { supabaseUrl, publishableKey, secretKey, deadlineMs = AUTH_DEADLINE_MS } = settings;
    // Auth believes a forwarded address only from a caller with a secret key.
    return clientAddress !== undefined && secretKey.startsWith('sb_secret_')
      ? authClient(supabaseUrl, secretKey, {
          deadlineMs,
          headers: { 'Sb-Forwarded-For': clientAddress },
        })
      : authClient(supabaseUrl, publishableKey, { deadlineMs });
  }

  /** Auth's session lasts for one call only, since the app then opens a session of its own. */
  async function withAuth(
    caller: Caller,
    work: (auth: Auth) => Promise<AccountResult>,
  ): Promise<AccountResult> {
    const auth = authFor(caller);
    const result = await work(auth);
    await auth.signOut({ scope: 'local' });
    return result;
  }

  async function signIn(auth: Auth, { email, password }: Credentials): Promise<AccountResult> {
    const { data, error } = await auth.signInWithPassword({ email, password });
    return error ? refusalFor(error, onFault) : { ok: true, userId: data.user.id };
  }

  const sent = ({ error }: { error: AuthError | null }): EmailResult =>
    error ? refusalFor(error, onFault) : { ok: true };

  function failed(error: unknown): AccountResult {
    onFault(new Error(messageOf(error)));
    return refuse('auth-unreachable');
  }

  return {
    async signUp(credentials, returnTo) {
      const { email, password } = credentials;
      if (!isAcceptable(password)) return refuse('weak-password');
      return withAuth(credentials, async (auth) => {
        const options = { emailRedirectTo: returnTo };
        const { data, error } = await auth.signUp({ email, password, options });
        // An earlier sign-up has not been confirmed, and its email is on its way.
        if (error && wasEmailedJustNow(error)) return refuse('confirmation-needed');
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
        const { error } = await auth.updateUser({
          password: newPassword,
          current_password: credentials.password,
        });
        return error ? refusalFor(error, onFault) : signedIn;
      });
    },

    changeEmail: (credentials, email, emailRedirectTo) =>
      withAuth(credentials, async (auth) => {
        const signedIn = await signIn(auth, credentials);
        if (!signedIn.ok) return signedIn;
        if (admin.setEmail) return admin.setEmail(signedIn.userId, email).catch(failed);
        const { data, error } = await auth.updateUser({ email }, { emailRedirectTo });
        if (error) return refusalFor(error, onFault);
        return data.user.email === email ? signedIn : refuse('confirmation-needed');
      }),

    async emailConfirmation({ email, returnTo, ...caller }) {
      const options = { emailRedirectTo: returnTo };
      return sent(await authFor(caller).resend({ type: 'signup', email, options }));
    },

    async emailResetLink({ email, returnTo, ...caller }) {
      const asked = await authFor(caller).resetPasswordForEmail(email, { redirectTo: returnTo });
      const result = sent(asked);
      const isForAnyAddress =
        result.ok || result.refusal === 'rate-limited' || asked.error?.code === NO_CONNECTION;
      return isForAnyAddress ? result : refuse('email-not-sent');
    },

    async resetPassword({ accessToken, password, ...caller }) {
      if (!isAcceptable(password)) return refuse('weak-password');
      const auth = authFor(caller);
      const opened = await openEmailedSession(auth, accessToken, onFault);
      if (!opened.ok) return opened;
      const { error } = await auth.updateUser({ password });
      // Auth waives the current password only for a link that was sent to reset it.
      if (error?.code === 'current_password_required') return refuse('link-expired');
      if (error && error.code !== 'same_password') return refusalFor(error, onFault);
      // This spends the link. After a refused password it stays good for another try.
      await auth.signOut({ scope: 'global' });
      return opened;
    },

    setPassword: async (userId, password) =>
      isAcceptable(password)
        ? admin.setPassword(userId, password).catch(failed)
        : refuse('weak-password'),

    deleteAccount: (userId) => admin.deleteAccount(userId).catch(failed),
  };
}

/** Asks Auth about the token, since its signature alone would not show a ban or a spent link. */
async function openEmailedSession(
  auth: Auth,
  accessToken: string,
  onFault: OnFault,
): Promise<AccountResult> {
  const failed = (error: AuthError | null) =>
    error && (isAuthRetryableFetchError(error) || (error.status ?? 0) >= 429)
      ? refusalFor(error, onFault)
      : refuse('link-expired');

  // With no real refresh token, the link cannot outlive its access token.
  const session = { access_token: accessToken, refresh_token: 'none' };
  // It throws on text that is no token.
  const opened = await auth.setSession(session).catch(() => null);
  if (!opened?.data.user) return failed(opened?.error ?? null);

  const { data, error } = await auth.getClaims();
  if (!data) return failed(error);
  // A page of the club's own may hold tokens too, and those prove nothing about the mailbox.
  const methods = (data.claims.amr ?? []).map((way) =>
    typeof way === 'string' ? way : way.method,
  );
  return methods.every((method) => BY_EMAIL.includes(method))
    ? { ok: true, userId: opened.data.user.id }
    : refuse('link-expired');
}

function createHostedAdmin(settings: AuthSettings, onFault: OnFault): AccountAdmin {
  const { supabaseUrl, secretKey, deadlineMs = AUTH_DEADLINE_MS } = settings;
  const admin = (): Auth['admin'] => authClient(supabaseUrl, secretKey, { deadlineMs }).admin;
  const outcome = (userId: string, { error }: { error: AuthError | null }): AccountResult =>
    error ? refusalFor(error, onFault) : { ok: true, userId };

  return {
    setPassword: async (id, password) =>
      outcome(id, await admin().updateUserById(id, { password })),
    deleteAccount: async (id) => outcome(id, await admin().deleteUser(id)),
  };
}

function isAcceptable(password: string): boolean {
  return (
    password.length >= MIN_PASSWORD_LENGTH && Buffer.byteLength(password) <= MAX_PASSWORD_BYTES
  );
}
