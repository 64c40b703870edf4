import { z } from 'zod';
import { readPasswordStamp } from '../../db/members/accounts';
import { STORAGE_FAULTS } from '../../runtime/storage-fault';
import {
  MAX_PASSWORD_BYTES,
  MIN_PASSWORD_LENGTH,
  type AccountFailure,
  type AccountResult,
} from '../../supabase/accounts';
import type { RequestContext } from '../http/context';
import type { FormProblem } from '../http/forms/refusal';
import { addressGroup } from '../http/limits/address-group';
import { describeRules } from './password-rules';

export const emailField = z
  .string('Enter your email address.')
  .trim()
  .toLowerCase()
  .min(1, 'Enter your email address.')
  .max(254, 'That is too long for an email address.')
  .pipe(z.email('Enter an address such as name@example.com.'));

export const passwordField = z.string('Enter your password.').min(1, 'Enter your password.');

export const newPasswordField = z
  .string('Choose a password.')
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .refine(
    (password) => Buffer.byteLength(password) <= MAX_PASSWORD_BYTES,
    `That is too long: a password can have ${MAX_PASSWORD_BYTES} plain letters at most.`,
  );

export const TOO_MANY_SIGN_UPS =
  'Too many accounts were made from here in the last hour. Try again later.';

export const UNUSABLE_EMAIL = 'That address cannot be used. Check it for a slip.';

export function accountProblem(
  { refusal, broken }: Omit<AccountFailure, 'ok'>,
  newPasswordName = 'password',
): FormProblem {
  switch (refusal) {
    case 'email-taken':
      return { email: 'There is an account with this address already. Sign in to it instead.' };
    case 'invalid-email':
      return { email: UNUSABLE_EMAIL };
    case 'weak-password':
      return { [newPasswordName]: describeRules(broken) };
    case 'wrong-password':
    case 'no-such-account':
      return 'That email address and password do not match.';
    case 'confirmation-needed':
      return 'Confirm your address first: open the link in the email you were sent, then sign in.';
    case 'email-not-sent':
      return 'The email could not be sent. Try again in a minute, then tell one of the club’s admins.';
    case 'link-expired':
      return 'This link has been used or has run out. Ask for another.';
    case 'wrong-code':
      return { code: 'That code is wrong, or has run out. Use the one in the latest email.' };
    case 'sign-ups-closed':
      return 'This room is not taking new members.';
    case 'rate-limited':
      return 'Too many people are signing in or up just now. Wait a minute, then try again.';
    case 'too-many-tries':
      return 'Too many tries. Wait ten minutes, then try again.';
    case 'auth-unreachable':
      return 'Accounts cannot be reached just now. Try again in a moment.';
    case 'disk-full':
    case 'read-only':
      return `${STORAGE_FAULTS[refusal].problem} Try again once that is mended.`;
  }
}

/** Asks Auth about a password, unless it has been guessed at too often. */
export async function tryPassword(
  { attempts, clientAddress, db }: RequestContext,
  email: string,
  ask: () => Promise<AccountResult>,
): Promise<AccountResult> {
  // With the address in the key, a stranger's guesses do not lock a member out of their event.
  const address = addressGroup(clientAddress);
  // Guesses at an earlier password are not held against a new one.
  const stamp = await readPasswordStamp(db.sql, email);
  const counters = [
    ['password-for-account', `${address} ${email} ${stamp}`],
    ['password-from-address', address],
  ] as const;
  const allowed = await Promise.all(counters.map(([kind, key]) => attempts.allow(kind, key)));
  if (allowed.includes(false)) return { ok: false, refusal: 'too-many-tries' };

  const result = await ask();
  if (result.ok || result.refusal !== 'wrong-password') {
    await Promise.all(counters.map(([kind, key]) => attempts.forgive(kind, key)));
  }
  return result;
}
