import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const CHROMIUM_PATH = [process.env.SHUFFLEUP_CHROMIUM, ...CHROMIUM_NAMES.flatMap(onPath)]
  .filter((path) => path !== undefined)
  .find((path) => existsSync(path));

/** Everywhere that the PATH might have this program. */
export function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}
