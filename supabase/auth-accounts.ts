import { isAuthRetryableFetchError, type AuthError } from '@supabase/supabase-js';
import type { SupabaseSettings } from '../runtime/settings';
import {
  MAX_PASSWORD_BYTES,
  MIN_PASSWORD_LENGTH,
  type AccountAdmin,
  type AccountRefusal,
  type AccountResult,
  type Accounts,
  type Caller,
  type Credentials,
  type EmailResult,
  type Refused,
} from './accounts';
import { authClient, type Auth } from './auth-client';

type AuthSettings = Pick<SupabaseSettings, 'supabaseUrl' | 'publishableKey' | 'secretKey'>;
type OnFault = (error: AuthError) => void;

const REFUSALS: Record<string, AccountRefusal> = {
  user_already_exists: 'email-taken',
  email_exists: 'email-taken',
  email_address_invalid: 'invalid-email',
  validation_failed: 'invalid-email',
  invalid_credentials: 'wrong-password',
  user_banned: 'wrong-password',
  weak_password: 'weak-password',
  email_not_confirmed: 'confirmation-needed',
  email_address_not_authorized: 'email-not-sent',
  over_email_send_rate_limit: 'email-not-sent',
  signup_disabled: 'sign-ups-closed',
  email_provider_disabled: 'sign-ups-closed',
  user_not_found: 'no-such-account',
};

/** The names that Auth gives to signing in by a link or a code from an email. */
const BY_EMAIL = ['otp', 'recovery', 'magiclink', 'invite', 'email/signup'];

/** `onFault` hears why Auth could not be used, which a visitor is not told. */
export function createAccounts(
  settings: AuthSettings,
  onFault: OnFault,
  admin: AccountAdmin = createHostedAdmin(settings, onFault),
): Accounts {
  function authFor({ clientAddress }: Caller): Auth {
    const { supabaseUrl, publishableKey, secretKey } = settings;
    // Auth believes a forwarded address only from a caller with a secret key.
    return clientAddress !== undefined && secretKey.startsWith('sb_secret_')
      ? authClient(supabaseUrl, secretKey, { 'Sb-Forwarded-For': clientAddress })
      : authClient(supabaseUrl, publishableKey);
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

  return {
    async signUp(credentials, returnTo) {
      const { email, password } = credentials;
      if (!isAcceptable(password)) return refuse('weak-password');
      return withAuth(credentials, async (auth) => {
        const options = { emailRedirectTo: returnTo };
        const { data, error } = await auth.signUp({ email, password, options });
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

    async emailConfirmation({ email, returnTo, ...caller }) {
      const options = { emailRedirectTo: returnTo };
      return sent(await authFor(caller).resend({ type: 'signup', email, options }));
    },

    emailResetLink: async ({ email, returnTo, ...caller }) =>
      sent(await authFor(caller).resetPasswordForEmail(email, { redirectTo: returnTo })),

    async resetPassword({ accessToken, password, ...caller }) {
      if (!isAcceptable(password)) return refuse('weak-password');
      const auth = authFor(caller);
      const opened = await openEmailedSession(auth, accessToken, onFault);
      if (!opened.ok) return opened;
      const { error } = await auth.updateUser({ password });
      if (error && error.code !== 'same_password') return refusalFor(error, onFault);
      // This spends the link. After a refused password it stays good for another try.
      await auth.signOut({ scope: 'global' });
      return opened;
    },

    setPassword: async (userId, password) =>
      isAcceptable(password) ? admin.setPassword(userId, password) : refuse('weak-password'),

    deleteAccount: (userId) => admin.deleteAccount(userId),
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
  const { admin } = authClient(settings.supabaseUrl, settings.secretKey);
  const outcome = (userId: string, { error }: { error: AuthError | null }): AccountResult =>
    error ? refusalFor(error, onFault) : { ok: true, userId };

  return {
    setPassword: async (id, password) => outcome(id, await admin.updateUserById(id, { password })),
    deleteAccount: async (id) => outcome(id, await admin.deleteUser(id)),
  };
}

function isAcceptable(password: string): boolean {
  return (
    password.length >= MIN_PASSWORD_LENGTH && Buffer.byteLength(password) <= MAX_PASSWORD_BYTES
  );
}

function refusalFor(error: AuthError, onFault: OnFault): Refused {
  const known = REFUSALS[error.code ?? ''] ?? (error.status === 429 ? 'rate-limited' : undefined);
  // The owner must hear of a project that cannot send email, but no log may hold an address.
  if (!known || known === 'email-not-sent') {
    onFault(Object.assign(error, { message: withoutAddresses(error.message), stack: undefined }));
  }
  return refuse(known ?? 'auth-unreachable');
}

function withoutAddresses(text: string): string {
  return text.replaceAll(/\S+@\S+/g, '(an address)');
}

function refuse(refusal: AccountRefusal): Refused {
  return { ok: false, refusal };
}
