import { open, type FileHandle } from 'node:fs/promises';
import type { FinishedHand } from '../../engine/history/record';
import { withEveryCard } from '../../engine/history/seen';
import { writePhh } from '../../files/hands/phh/write';
import { messageOf, UserError } from '../../runtime/user-error';

const BATCH_CHARACTERS = 1 << 18;

/** A `.phhs` file that is written as the hands end, so that no field is too large for it. */
export class HandsFile {
  private pending = '';

  private constructor(
    private readonly path: string,
    private readonly file: FileHandle,
  ) {}

  static async create(path: string): Promise<HandsFile> {
    return new HandsFile(path, await explained(path, open(path, 'w')));
  }

  async add(hands: readonly FinishedHand[]): Promise<void> {
    for (const hand of hands) this.pending += writePhh(withEveryCard(hand));
    if (this.pending.length >= BATCH_CHARACTERS) await this.flush();
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      await this.file.close();
    }
  }

  private async flush(): Promise<void> {
    const text = this.pending;
    this.pending = '';
    await explained(this.path, this.file.appendFile(text));
  }
}

async function explained<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new UserError(`Cannot write the hands to ${path}: ${messageOf(error)}`);
  }
}
