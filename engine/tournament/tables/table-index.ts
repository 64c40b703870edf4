import { must } from '../../invariant';
import type { Table } from './table';

/** A set that can also be indexed, so that a member is drawn at random in constant time. */
class Bag<T> {
  readonly items: T[] = [];
  private readonly indexes = new Map<T, number>();

  add(item: T): void {
    this.indexes.set(item, this.items.push(item) - 1);
  }

  delete(item: T): void {
    const index = must(this.indexes.get(item), 'a table was not where it was filed');
    const last = must(this.items.pop());
    if (last !== item) {
      this.items[index] = last;
      this.indexes.set(last, index);
    }
    this.indexes.delete(item);
  }
}

/**
 * The open tables, filed by size and by whether they are between hands, so that no question about
 * balancing costs more in a larger field.
 */
export class TableIndex {
  readonly open = new Map<number, Table>();
  seated = 0;
  handsRunning = 0;
  private readonly bySize: Bag<Table>[];
  private readonly idleBySize: Bag<Table>[];

  constructor(seatsPerTable: number) {
    const bags = (): Bag<Table>[] => Array.from({ length: seatsPerTable + 1 }, () => new Bag());
    this.bySize = bags();
    this.idleBySize = bags();
  }

  add(table: Table): void {
    this.open.set(table.number, table);
    this.file(table);
  }

  remove(table: Table): void {
    this.unfile(table);
    this.open.delete(table.number);
  }

  /** Every change to a table's size or hand goes through here. */
  update(table: Table, change: () => void): void {
    // A table that is being broken has already left the index.
    if (!table.closed) this.unfile(table);
    change();
    if (!table.closed) this.file(table);
  }

  shortest(): readonly Table[] {
    return this.bySize.find((bag) => bag.items.length > 0)?.items ?? [];
  }

  shortestIdle(): Table | undefined {
    return this.idleBySize.find((bag) => bag.items.length > 0)?.items[0];
  }

  /** A table that is between hands and that no other table outnumbers. */
  idleAndLargest(): Table | undefined {
    const size = this.bySize.findLastIndex((bag) => bag.items.length > 0);
    return this.idleBySize[size]?.items[0];
  }

  /** A table that is between hands and has enough players for one. */
  readyToDeal(): Table | undefined {
    return this.idleBySize.find((bag, size) => size >= 2 && bag.items.length > 0)?.items.at(-1);
  }

  private file(table: Table): void {
    this.seated += table.size;
    must(this.bySize[table.size]).add(table);
    if (table.openHand) this.handsRunning++;
    else must(this.idleBySize[table.size]).add(table);
  }

  private unfile(table: Table): void {
    this.seated -= table.size;
    must(this.bySize[table.size]).delete(table);
    if (table.openHand) this.handsRunning--;
    else must(this.idleBySize[table.size]).delete(table);
  }
}
