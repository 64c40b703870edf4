import type { StorageFault } from '../runtime/storage-fault';

export type AccountRefusal =
  | 'email-taken'
  | 'invalid-email'
  | 'wrong-password'
  | 'weak-password'
  | 'confirmation-needed'
  | 'email-not-sent'
  | 'link-expired'
  | 'wrong-code'
  | 'sign-ups-closed'
  | 'no-such-account'
  /** By Auth's limit on an IP address. */
  | 'rate-limited'
  /** By the room's own limit on guesses and emails. */
  | 'too-many-tries'
  | 'auth-unreachable'
  | StorageFault;

/** Those of a project's rules that a new password breaks. */
export interface PasswordRules {
  minLength: number | null;
  /** It needs one character from each. */
  characterSets: string[];
  leaked: boolean;
}

export interface AccountFailure {
  ok: false;
  refusal: AccountRefusal;
  /** With `weak-password`, when Auth gives its reasons. */
  broken?: PasswordRules;
}

/** `userId` is the Supabase Auth user's id. */
export type AccountResult = { ok: true; userId: string } | AccountFailure;
export type EmailResult = { ok: true } | AccountFailure;

/** An account whose holder has come by an email or a provider, and given no password. */
export interface ProvenAccount {
  userId: string;
  email?: string;
  /** The project's owner invited this address, from Supabase's dashboard or its admin API. */
  invited?: true;
  /** Anybody can sign an address up, so its password may not be its holder's. */
  mayHavePassword?: true;
  /** What the provider calls them. Its user can change it at will. */
  name?: string;
}

export type ProofResult = ({ ok: true } & ProvenAccount) | AccountFailure;

/** What Auth has switched on. */
export interface SignInMethods {
  email: boolean;
  /** By Auth's names, such as `google`. */
  providers: string[];
}

/** The PKCE verifier, as supabase-js stores it. Only the browser that began the sign-in may hold it. */
export type Verifier = Record<string, string>;

export interface Caller {
  /** The visitor's own address, so that Auth's rate limits do not count the room as one caller. */
  clientAddress?: string;
}

export interface Credentials extends Caller {
  email: string;
  password: string;
}

export interface EmailRequest extends Caller {
  email: string;
  /** Where the email's link leads once Auth has checked it. The project must allow this address. */
  returnTo: string;
}

/** What only the room's owner may do. Lite has no admin API, so this has two implementations. */
export interface AccountAdmin {
  setPassword(userId: string, password: string): Promise<AccountResult>;
  deleteAccount(userId: string): Promise<AccountResult>;
  /** Only where Auth sends no email, and so cannot have a new address confirmed. */
  setEmail?(userId: string, email: string): Promise<AccountResult>;
}

export interface Passwordless {
  /** Null if Auth does not say. */
  signInMethods(): Promise<SignInMethods | null>;
  /** Sends a link and a code. It fails as `emailResetLink` does. */
  emailSignInLink(request: EmailRequest & { createAccount: boolean }): Promise<EmailResult>;
  signInByCode(attempt: Caller & { email: string; code: string }): Promise<ProofResult>;
  /** `accessToken` is what Auth gave the browser for the emailed link. It works once. */
  signInByLink(link: Caller & { accessToken: string }): Promise<ProofResult>;
  /** The browser goes to `url`, and comes back to `returnTo` with a `code`. */
  startProviderSignIn(
    provider: string,
    returnTo: string,
  ): Promise<{ url: string; verifier: Verifier }>;
  finishProviderSignIn(
    returned: Caller & { code: string; verifier: Verifier },
  ): Promise<ProofResult>;
}

export interface Accounts extends Omit<AccountAdmin, 'setEmail'>, Passwordless {
  /** Where Auth confirms addresses, this sends the email and refuses with `confirmation-needed`. */
  signUp(credentials: Credentials, returnTo?: string): Promise<AccountResult>;
  signIn(credentials: Credentials): Promise<AccountResult>;
  changePassword(credentials: Credentials, newPassword: string): Promise<AccountResult>;
  /** Where Auth sends email, this refuses with `confirmation-needed`, and its links do the rest. */
  changeEmail(credentials: Credentials, newEmail: string, returnTo: string): Promise<AccountResult>;
  emailConfirmation(request: EmailRequest): Promise<EmailResult>;
  /** Every failure that could depend on the address having an account is `email-not-sent`. */
  emailResetLink(request: EmailRequest): Promise<EmailResult>;
  /** `accessToken` is what Auth gave the browser for the emailed link. */
  resetPassword(reset: Caller & { accessToken: string; password: string }): Promise<ProofResult>;
}

/** For one call of `Accounts`, however many requests it makes. */
export const AUTH_DEADLINE_MS = 10_000;

export const MIN_PASSWORD_LENGTH = 8;
/** bcrypt, which Auth hashes with, reads no further. */
export const MAX_PASSWORD_BYTES = 72;
