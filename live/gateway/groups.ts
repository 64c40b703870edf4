import type { Peer } from './peer';

const NOBODY: ReadonlySet<Peer> = new Set();

/** Peers by a key. A key is gone with its last peer. */
export class Groups<Key> {
  private readonly groups = new Map<Key, Set<Peer>>();

  get isEmpty(): boolean {
    return this.groups.size === 0;
  }

  of(key: Key): ReadonlySet<Peer> {
    return this.groups.get(key) ?? NOBODY;
  }

  entries(): Iterable<[Key, ReadonlySet<Peer>]> {
    return this.groups;
  }

  add(key: Key, peer: Peer): void {
    this.groups.set(key, (this.groups.get(key) ?? new Set<Peer>()).add(peer));
  }

  /** Says whether that was the key's last peer. */
  delete(key: Key, peer: Peer): boolean {
    const group = this.groups.get(key);
    return group?.delete(peer) === true && group.size === 0 && this.groups.delete(key);
  }
}
