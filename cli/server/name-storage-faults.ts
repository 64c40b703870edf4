import type { StorageFault } from '../../runtime/storage-fault';
import type { AccountFailure, Accounts, EmailResult } from '../../supabase/accounts';

/** Auth shares the room's database, and does not say so when that is why it has failed. */
export function nameStorageFaults(
  accounts: Accounts,
  knownFault: () => StorageFault | null,
): Accounts {
  function named<Result extends EmailResult>(result: Result): Result | AccountFailure {
    const fault = !result.ok && result.refusal === 'auth-unreachable' && knownFault();
    return fault ? { ok: false, refusal: fault } : result;
  }

  return {
    ...accounts,
    signUp: (...args) => accounts.signUp(...args).then(named),
    signIn: (...args) => accounts.signIn(...args).then(named),
    changePassword: (...args) => accounts.changePassword(...args).then(named),
    changeEmail: (...args) => accounts.changeEmail(...args).then(named),
    emailConfirmation: (...args) => accounts.emailConfirmation(...args).then(named),
    emailResetLink: (...args) => accounts.emailResetLink(...args).then(named),
    resetPassword: (...args) => accounts.resetPassword(...args).then(named),
    emailSignInLink: (...args) => accounts.emailSignInLink(...args).then(named),
    signInByCode: (...args) => accounts.signInByCode(...args).then(named),
    signInByLink: (...args) => accounts.signInByLink(...args).then(named),
    finishProviderSignIn: (...args) => accounts.finishProviderSignIn(...args).then(named),
    setPassword: (...args) => accounts.setPassword(...args).then(named),
    deleteAccount: (...args) => accounts.deleteAccount(...args).then(named),
  };
}
