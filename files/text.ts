/** A user's file as text, or null if it is something else. */
export function decodeText(bytes: Uint8Array): string | null {
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  const text = decoderFor(bytes).decode(bytes, { stream: true });
  return text.includes('\0') || text.startsWith('%PDF') ? null : text;
}

/** For a file that begins so. Windows shells write UTF-16, and Excel's plain CSV is Windows-1252. */
export function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff || start[1] === 0) return new TextDecoder('utf-16le');
  if (start[0] === 0xfe || (start[0] === 0 && start.length > 1)) return new TextDecoder('utf-16be');
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(start, { stream: true });
    return new TextDecoder();
  } catch {
    return new TextDecoder('windows-1252');
  }
}
