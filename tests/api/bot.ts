import { execFile } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../runtime/package-root';

export const BOT_PATH = packagePath('examples/bot.js');

/** Runs the example as its reader would. Resolves when it exits. */
export function runBot(url: string, tournamentId: string, token: string) {
  return new Promise<{ status: unknown; said: string }>((resolve) => {
    const env = { SHUFFLEUP_TOKEN: token };
    const child = execFile(
      process.execPath,
      [BOT_PATH, url, tournamentId],
      { env },
      (error, out, err) => resolve({ status: error?.code ?? 0, said: (out + err).trim() }),
    );
    onTestFinished(() => void child.kill());
  });
}
