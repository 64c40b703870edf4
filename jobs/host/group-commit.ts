import { codeOf } from '../../runtime/user-error';

/** Stores a group, and says which of it were stored. */
type StoreGroup<Item> = (items: Item[]) => Promise<(item: Item) => boolean>;

interface Waiting<Item> {
  item: Item;
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

/** Whatever arrives while one group is being stored goes into the next. */
export class GroupCommit<Item> {
  private waiting: Waiting<Item>[] = [];
  private storing = false;

  constructor(private readonly storeGroup: StoreGroup<Item>) {}

  /** False if it is known not to be stored. It throws if nobody can know. */
  store(item: Item): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.storing) void this.storeWhileWaiting();
    });
  }

  private async storeWhileWaiting(): Promise<void> {
    this.storing = true;
    while (this.waiting.length > 0) {
      await new Promise(setImmediate);
      const group = this.waiting;
      this.waiting = [];
      try {
        const wasStored = await this.storeGroup(group.map(({ item }) => item));
        for (const { item, resolve } of group) resolve(wasStored(item));
      } catch (error) {
        for (const { resolve, reject } of group) {
          if (wasRolledBack(error)) resolve(false);
          else reject(error);
        }
      }
    }
    this.storing = false;
  }
}

/** Postgres refused a statement and went on. Class 08 is a pooler's word that a connection was cut. */
function wasRolledBack(error: unknown): boolean {
  const refused = error instanceof Error && 'severity' in error && error.severity === 'ERROR';
  return refused && !codeOf(error)?.startsWith('08');
}
