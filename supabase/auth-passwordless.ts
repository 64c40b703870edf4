/** Signing in by an emailed link or code, or through a provider such as Google. */
import type { AuthError, Provider, User } from '@supabase/supabase-js';
import { z } from 'zod';
import type { AccountRefusal, Passwordless, ProofResult, Verifier } from './accounts';
import { authFor, fetchWithin, type Auth, type AuthSettings } from './auth-client';
import { discreetly, proofRefusal, refuse, type OnFault } from './auth-refusals';

/** The sign-in page waits for this answer, and still takes a password without it. */
const METHODS_DEADLINE_MS = 2000;

/** Auth lists these among its providers. WorkOS needs a connection's id, which the room has not. */
const NOT_OFFERED = ['email', 'phone', 'anonymous_users', 'workos'];

/** What Auth does not ask these providers for by itself, and cannot do without. */
const SCOPES: Record<string, string> = { azure: 'email', keycloak: 'openid' };

/** The names that Auth gives to signing in by a link or a code from an email. */
const BY_EMAIL = ['otp', 'recovery', 'magiclink', 'invite', 'email/signup'];

const settingsSchema = z.object({ external: z.record(z.string(), z.unknown()) });

export function createPasswordless(settings: AuthSettings, onFault: OnFault): Passwordless {
  /** Auth's session ends at once, since the app then opens one of its own. */
  async function conclude(
    auth: Auth,
    { data, error }: { data: { user: User | null }; error: AuthError | null },
    noGood: AccountRefusal,
  ): Promise<ProofResult> {
    if (!data.user) return proofRefusal(error, noGood, onFault);
    await auth.signOut({ scope: 'local' });
    return proven(data.user);
  }

  return {
    // supabase-js has no call for this.
    async signInMethods() {
      const { supabaseUrl, publishableKey, deadlineMs = METHODS_DEADLINE_MS } = settings;
      const url = `${supabaseUrl.replace(/\/$/, '')}/auth/v1/settings`;
      const answer = await fetchWithin(deadlineMs)(url, { headers: { apikey: publishableKey } });
      const text = await answer.clone().text();
      const { data } = settingsSchema.safeParse(await answer.json().catch(() => null));
      if (!data) {
        onFault(new Error(`Auth did not list its providers: ${text.slice(0, 200)}`));
        return null;
      }
      const on = Object.keys(data.external).filter((name) => data.external[name] === true);
      const providers = on.filter((name) => !NOT_OFFERED.includes(name));
      return { email: on.includes('email'), providers };
    },

    async emailSignInLink({ email, returnTo, createAccount, ...caller }) {
      const options = { emailRedirectTo: returnTo, shouldCreateUser: createAccount };
      const { error } = await authFor(settings, caller).signInWithOtp({ email, options });
      return discreetly(error, onFault);
    },

    async signInByCode({ email, code: token, ...caller }) {
      const auth = authFor(settings, caller);
      // `email` takes a newcomer's code as well as a member's. Lite's name for that is `magiclink`.
      let verified = await auth.verifyOtp({ email, token, type: 'email' });
      if (verified.error?.code === 'validation_failed') {
        verified = await auth.verifyOtp({ email, token, type: 'magiclink' });
      }
      return conclude(auth, verified, 'wrong-code');
    },

    async signInByLink({ accessToken, ...caller }) {
      const auth = authFor(settings, caller);
      const opened = await openEmailedSession(auth, accessToken, onFault);
      if (opened.ok) await auth.signOut({ scope: 'local' });
      return opened;
    },

    async startProviderSignIn(provider, redirectTo) {
      const verifier: Verifier = {};
      const { data, error } = await authFor(settings, {}, verifier).signInWithOAuth({
        provider: provider as Provider,
        options: { redirectTo, scopes: SCOPES[provider] },
      });
      // It only builds the address, and asks Auth nothing.
      if (error) throw error;
      return { url: data.url, verifier };
    },

    async finishProviderSignIn({ code, verifier, ...caller }) {
      const auth = authFor(settings, caller, { ...verifier });
      return conclude(auth, await auth.exchangeCodeForSession(code), 'link-expired');
    },
  };
}

/** Asks Auth about the token, since its signature alone would not show a ban or a spent link. */
export async function openEmailedSession(
  auth: Auth,
  accessToken: string,
  onFault: OnFault,
): Promise<ProofResult> {
  // With no real refresh token, the link cannot outlive its access token.
  const session = { access_token: accessToken, refresh_token: 'none' };
  // It throws on text that is no token.
  const opened = await auth.setSession(session).catch(() => null);
  if (!opened?.data.user) return proofRefusal(opened?.error ?? null, 'link-expired', onFault);

  const { data, error } = await auth.getClaims();
  if (!data) return proofRefusal(error, 'link-expired', onFault);
  // A page of the club's own may hold tokens too, and those prove nothing about the mailbox.
  const methods = (data.claims.amr ?? []).map((way) =>
    typeof way === 'string' ? way : way.method,
  );
  return methods.every((method) => BY_EMAIL.includes(method))
    ? proven(opened.data.user)
    : refuse('link-expired');
}

/** Only Auth's admin API sets `invited_at`. The metadata is the user's own, and gives no rights. */
function proven(user: User): ProofResult {
  const { user_name: handle, name } = { ...user.user_metadata } as Record<string, unknown>;
  return {
    ok: true,
    userId: user.id,
    email: user.email || undefined,
    invited: user.invited_at ? true : undefined,
    mayHavePassword: user.identities?.some(({ provider }) => provider === 'email') || undefined,
    name: [handle, name].find((text) => typeof text === 'string')?.slice(0, 80),
  };
}
