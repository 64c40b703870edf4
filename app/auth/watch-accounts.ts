import { signOutBanned } from '../../club/auth/sessions';
import type { Services } from '../http/context';

const EVERY_MS = 10_000;

/**
 * Supabase tells nobody of a ban or a deletion. Each request checks for itself, but an open socket
 * makes none, so this looks for them. Returns the function that stops.
 */
export function watchAccounts(
  { db, bus, log }: Pick<Services, 'db' | 'bus' | 'log'>,
  everyMs = EVERY_MS,
): () => void {
  let looking = false;

  async function look(): Promise<void> {
    if (looking) return;
    looking = true;
    try {
      for (const playerId of await signOutBanned({ db, bus })) {
        log.info({ playerId }, 'Signed out a member who is banned or deleted in Supabase');
      }
    } catch (err) {
      log.warn({ err }, 'Could not look for banned and deleted accounts');
    } finally {
      looking = false;
    }
  }

  const timer = setInterval(() => void look(), everyMs).unref();
  return () => clearInterval(timer);
}
