import { MINUTE_MS } from '../../engine/units';
import type { SignInMethods } from '../../supabase/accounts';
import type { RequestContext } from '../http/context';
import { sendsEmail } from './email/email.server';

/** The ways of signing in that need no password. The local stack has no providers. */
export async function otherWaysIn(context: RequestContext): Promise<SignInMethods> {
  const { settings, sharedRead, accounts } = context;
  const listed =
    settings.backend.kind === 'supabase'
      ? await sharedRead('sign-in-methods', MINUTE_MS, () => accounts.signInMethods())
      : null;
  return {
    email: sendsEmail(context) && listed?.email !== false,
    providers: listed?.providers ?? [],
  };
}
