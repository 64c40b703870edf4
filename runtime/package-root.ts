import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the Shuffleup package, whether this code runs from its source or from `build/`. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) {
    if (folder === dirname(folder)) throw new Error("Shuffleup's package.json is missing");
    folder = dirname(folder);
  }
  return join(folder, ...parts);
}
