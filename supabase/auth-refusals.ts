import {
  isAuthRetryableFetchError,
  isAuthWeakPasswordError,
  type AuthError,
} from '@supabase/supabase-js';
import type { AccountFailure, AccountRefusal, EmailResult, PasswordRules } from './accounts';
import { NO_CONNECTION } from './auth-client';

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
  // An emailed sign-in, for an address that has no account and may not make one.
  otp_disabled: 'no-such-account',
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

/** For a link or a code: unless Auth itself is in trouble, it is simply no good. */
export function proofRefusal(
  error: AuthError | null,
  noGood: AccountRefusal,
  onFault: OnFault,
): AccountFailure {
  const inTrouble = error && (isAuthRetryableFetchError(error) || (error.status ?? 0) >= 429);
  return inTrouble ? refusalFor(error, onFault) : refuse(noGood);
}

/** Every failure that could depend on the address having an account becomes `email-not-sent`. */
export function discreetly(error: AuthError | null, onFault: OnFault): EmailResult {
  if (!error) return { ok: true };
  const failure = refusalFor(error, onFault);
  const isForAnyAddress = failure.refusal === 'rate-limited' || error.code === NO_CONNECTION;
  return isForAnyAddress ? failure : refuse('email-not-sent');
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
