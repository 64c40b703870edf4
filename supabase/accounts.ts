export type AccountRefusal =
  | 'email-taken'
  | 'invalid-email'
  | 'wrong-password'
  | 'weak-password'
  | 'confirmation-needed'
  | 'sign-ups-closed'
  | 'no-such-account'
  | 'rate-limited'
  | 'auth-unreachable';

/** `userId` is the Supabase Auth user's id. */
export type AccountResult = { ok: true; userId: string } | { ok: false; refusal: AccountRefusal };

export interface Credentials {
  email: string;
  password: string;
  /** The visitor's own address, so that Auth's rate limits do not count the room as one caller. */
  clientAddress?: string;
}

/** What only the room's owner may do. Lite has no admin API, so this has two implementations. */
export interface AccountAdmin {
  setPassword(userId: string, password: string): Promise<AccountResult>;
  deleteAccount(userId: string): Promise<AccountResult>;
}

export interface Accounts extends AccountAdmin {
  signUp(credentials: Credentials): Promise<AccountResult>;
  signIn(credentials: Credentials): Promise<AccountResult>;
  changePassword(credentials: Credentials, newPassword: string): Promise<AccountResult>;
}

export const MIN_PASSWORD_LENGTH = 8;
/** bcrypt, which Auth hashes with, reads no further. */
export const MAX_PASSWORD_BYTES = 72;
