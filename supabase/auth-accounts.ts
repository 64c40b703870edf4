import type { AuthError } from '@supabase/supabase-js';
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
import { authClient, authFor, type Auth, type AuthSettings } from './auth-client';
import { createPasswordless, openEmailedSession } from './auth-passwordless';
import { discreetly, refusalFor, refuse, wasEmailedJustNow, type OnFault } from './auth-refusals';

export function createAccounts(
  settings: AuthSettings,
  onFault: OnFault,
  admin: AccountAdmin = createHostedAdmin(settings, onFault),
): Accounts {
  /** Auth's session lasts for one call only, since the app then opens a session of its own. */
  async function withAuth(
    caller: Caller,
    work: (auth: Auth) => Promise<AccountResult>,
  ): Promise<AccountResult> {
    const auth = authFor(settings, caller);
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
    ...createPasswordless(settings, onFault),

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
      return sent(await authFor(settings, caller).resend({ type: 'signup', email, options }));
    },

    async emailResetLink({ email, returnTo, ...caller }) {
      const asked = await authFor(settings, caller).resetPasswordForEmail(email, {
        redirectTo: returnTo,
      });
      return discreetly(asked.error, onFault);
    },

    async resetPassword({ accessToken, password, ...caller }) {
      if (!isAcceptable(password)) return refuse('weak-password');
      const auth = authFor(settings, caller);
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
