/** A user's file as text, or null if it is something else. */
export function decodeText(bytes: Uint8Array): string | null {
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  return text.includes('\0') || text.startsWith('%PDF') ? null : text;
}

/** Windows shells write UTF-16 with a mark, and Excel's plain CSV is Windows-1252. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
