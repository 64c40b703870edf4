import { createLogger, DEFAULT_INSTANCE } from '../../runtime/log';
import { messageOf } from '../../runtime/user-error';
import { startLocalAuth } from './auth';
import { runService } from './service';

// Lite prints errors whole, and one from Postgres quotes the row: an address and a password's hash.
const log = createLogger('error', process.stderr, {
  role: 'local-auth',
  instance: DEFAULT_INSTANCE,
});
console.error = (...parts: unknown[]): void => {
  const told = parts.filter((part) => typeof part === 'string' || part instanceof Error);
  log.error({ cause: told.map(messageOf).join(' ') }, 'Auth failed');
};

await runService(startLocalAuth);
