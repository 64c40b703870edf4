import { isAuthWeakPasswordError, type AuthError } from '@supabase/supabase-js';
import type { AccountFailure, AccountRefusal, PasswordRules } from './accounts';

/** Hears why Auth could not be used, which a visitor is not told. */
export type OnFault = (error: Error) => void;

const REFUSALS: Record<string, AccountRefusal> = {
  user_already_exists: 'email-taken',
  email_exists: 'email-taken',
  email_address_invalid: 'invalid-email',
  validation_failed: 'invalid-email',
  invalid_credentials: 'wrong-password',
  current_password_invalid: 'wrong-password',
  // Auth says this before it has looked at the password, so to anybody who asks.
  user_banned: 'wrong-password',
  weak_password: 'weak-password',
  email_not_confirmed: 'confirmation-needed',
  email_address_not_authorized: 'email-not-sent',
  over_email_send_rate_limit: 'email-not-sent',
  signup_disabled: 'sign-ups-closed',
  email_provider_disabled: 'sign-ups-closed',
  user_not_found: 'no-such-account',
};

/** What only the owner can put right. */
const FAULTS: AccountRefusal[] = ['auth-unreachable', 'email-not-sent', 'rate-limited'];

export function refusalFor(error: AuthError, onFault: OnFault): AccountFailure {
  if (isAuthWeakPasswordError(error) && error.reasons.length > 0) {
    return { ...refuse('weak-password'), broken: readRules(error.message, error.reasons) };
  }
  const refusal = REFUSALS[error.code ?? ''] ?? uncodedRefusal(error);
  if (FAULTS.includes(refusal) && !wasEmailedJustNow(error)) onFault(faultOf(error));
  return refuse(refusal);
}

/** Auth sends an address one email a minute, and has the same code for the project's hourly limit. */
export function wasEmailedJustNow({ code, message }: AuthError): boolean {
  return code === 'over_email_send_rate_limit' && message.includes('only request this after');
}

export function refuse(refusal: AccountRefusal): AccountFailure {
  return { ok: false, refusal };
}

function uncodedRefusal({ status, message }: AuthError): AccountRefusal {
  if (status === 429) return 'rate-limited';
  return /Error sending .*email/.test(message) ? 'email-not-sent' : 'auth-unreachable';
}

/** Auth lists the kinds of rule, but gives their figures only in its sentences. */
function readRules(message: string, reasons: string[]): PasswordRules {
  const [, length] = /at least (\d+) characters/.exec(message) ?? [];
  const [, sets] = /one character of each: (.+?)\.(?: Password |$)/.exec(message) ?? [];
  return {
    minLength: length === undefined ? null : Number(length),
    characterSets: sets?.split(', ') ?? [],
    leaked: reasons.includes('pwned'),
  };
}

/** No log may hold an address. */
function faultOf({ message, code }: AuthError): Error {
  const told = message.replaceAll(/\S+@\S+/g, '(an address)');
  return Object.assign(new Error(told), { code, stack: undefined });
}
