import { SheetFault } from './grid';

/** Windows-1252 from 0x80 to 0x9F. Some releases of Node decode that range as Latin-1. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0') || text.startsWith('%PDF')) {
    throw new SheetFault('This is not a CSV, text, xlsx or JSON file.');
  }
  return text;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join(
      '',
    );
  }
}

/** By the byte-order mark, or else by the zero half of each digit and Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > bytes.length / 4) return 'utf-16le';
  return zeros(0) > bytes.length / 4 ? 'utf-16be' : null;
}
