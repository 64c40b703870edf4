import { codeOf, messageOf } from '../runtime/user-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder: name the files in it',
  EACCES: 'you may not read it',
};

/** Why a file could not be read, to follow its name. */
export function readFailure(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}
