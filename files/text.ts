/** A user's file as text, or null if it is something else. */
export function decodeText(bytes: Uint8Array): string | null {
  const pieces = decodeChunks(() => [bytes]);
  return pieces && [...pieces()].join('');
}

/** The same for a file that is too large to hold. Each call of `chunks` reads it from its start. */
export function decodeChunks(chunks: () => Iterable<Uint8Array>): (() => Iterable<string>) | null {
  const [start = new Uint8Array()] = chunks();
  const { encoding } = decoderFor(start, chunks());
  function* pieces(): Generator<string, void> {
    const decoder = new TextDecoder(encoding);
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
    for (const chunk of chunks()) yield decoder.decode(chunk, { stream: true });
  }
  const [first] = pieces();
  if (first?.startsWith('%PDF')) return null;
  for (const piece of pieces()) if (piece.includes('\0')) return null;
  return pieces;
}

/**
 * For a file that begins with `start`, by as much of it as is `known`. Windows shells write UTF-16,
 * and Excel's plain CSV is Windows-1252.
 */
export function decoderFor(start: Uint8Array, known: Iterable<Uint8Array> = [start]): TextDecoder {
  if (start[0] === 0xff || start[1] === 0) return new TextDecoder('utf-16le');
  if (start[0] === 0xfe || (start[0] === 0 && start.length > 1)) return new TextDecoder('utf-16be');
  const strict = new TextDecoder('utf-8', { fatal: true });
  for (const chunk of known) {
    try {
      strict.decode(chunk, { stream: true });
    } catch {
      return new TextDecoder('windows-1252');
    }
  }
  return new TextDecoder();
}
