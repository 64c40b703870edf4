/** The values that a packed hand is made of. Each method of the reader undoes the writer's of that name. */
import { CARDS, codeOf, type Card } from '../../../engine/cards/card';
import { invariant, must } from '../../../engine/invariant';

/** A number takes seven bits of each byte, the lowest first. This bit says that more follow. */
const MORE = 128;

export class ByteWriter {
  private readonly bytes: number[] = [];

  number(value: number): this {
    invariant(Number.isSafeInteger(value) && value >= 0, 'a hand holds only whole amounts');
    // Bitwise operators would cut a stack off at 32 bits.
    for (; value >= MORE; value = Math.floor(value / MORE)) this.bytes.push(MORE + (value % MORE));
    this.bytes.push(value);
    return this;
  }

  flag(value: boolean): this {
    return this.number(value ? 1 : 0);
  }

  word<Word>(codes: readonly Word[], word: NoInfer<Word>): this {
    return this.number(codes.indexOf(word));
  }

  text(text: string): this {
    this.number(text.length);
    for (let at = 0; at < text.length; at++) this.number(text.charCodeAt(at));
    return this;
  }

  list<Item>(items: readonly Item[], write: (item: Item) => unknown): this {
    this.number(items.length);
    for (const item of items) write(item);
    return this;
  }

  numbers(values: readonly number[]): this {
    return this.list(values, (value) => this.number(value));
  }

  cards(cards: readonly Card[]): this {
    return this.list(cards, (card) => this.number(codeOf(card)));
  }

  optional<Value>(value: Value | null | undefined, write: (value: Value) => unknown): this {
    if (value === null || value === undefined) return this.flag(false);
    this.flag(true);
    write(value);
    return this;
  }

  finish(): Buffer {
    return Buffer.from(this.bytes);
  }
}

export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  number(): number {
    for (let value = 0, scale = 1; ; scale *= MORE) {
      const byte = must(this.bytes[this.at++], 'a stored hand is cut short');
      if (byte < MORE) return value + byte * scale;
      value += (byte - MORE) * scale;
    }
  }

  flag(): boolean {
    return this.number() === 1;
  }

  word<Word>(codes: readonly Word[]): Word {
    const code = this.number();
    invariant(code < codes.length, 'a stored hand has an unknown code');
    return codes[code] as Word;
  }

  text(): string {
    return String.fromCharCode(...this.numbers());
  }

  list<Item>(read: (index: number) => Item): Item[] {
    const items: Item[] = [];
    for (const length = this.number(); items.length < length;) items.push(read(items.length));
    return items;
  }

  numbers(): number[] {
    return this.list(() => this.number());
  }

  cards(): Card[] {
    return this.list(() => this.word(CARDS));
  }

  optional<Value>(read: () => Value): Value | null {
    return this.flag() ? read() : null;
  }

  finish(): void {
    invariant(this.at === this.bytes.length, 'a stored hand goes on after its end');
  }
}
