/** From one line that looks like a table's header to the next. */
export interface Section {
  /** Null for what comes before the first header. */
  name: string | null;
  /** Lines of the file before this one. */
  linesBefore: number;
  /** Its lines, joined by `\n`, with none after the last. */
  text: string;
}

/** A file's text in pieces, from its start each time that this is called. */
export type TextSource = () => Iterable<string>;

/** Parsing takes many times the size of the text, so no more than this is parsed at once. */
const MAX_PARSED_MEGABYTES = 64;

const TOO_LARGE =
  `it is too large: the limit is ${MAX_PARSED_MEGABYTES} MB, unless each hand is a table ` +
  'such as [1] with all of its lines together';

export function requireParsable(length: number): void {
  if (length > MAX_PARSED_MEGABYTES * 1024 * 1024) throw new RangeError(TOO_LARGE);
}

const HEADER = /^[ \t]*\[[ \t]*(?:([\w-]+)|"([^"]*)"|'([^']*)')[ \t]*\][ \t]*(?:#.*)?$/;

/** It knows no TOML, so a line such as `[2]` inside a string begins a section too. */
export function* sectionsOf(source: TextSource): Generator<Section, void> {
  let name: string | null = null;
  let lines: string[] = [];
  let [linesBefore, length] = [0, 0];
  for (const line of linesOf(source)) {
    const header = HEADER.exec(line);
    if (header) {
      if (lines.length > 0) yield { name, linesBefore, text: lines.join('\n') };
      linesBefore += lines.length;
      // A copy, because a name is kept to the end, and a slice would keep its piece of the file.
      name = Array.from(header[1] ?? header[2] ?? header[3] ?? '').join('');
      [lines, length] = [[], 0];
    }
    lines.push(line);
    requireParsable((length += line.length + 1));
  }
  yield { name, linesBefore, text: lines.join('\n') };
}

function* linesOf(source: TextSource): Generator<string, void> {
  let rest = '';
  // What the next piece may begin with that is not text: a byte-order mark, or the end of a CRLF.
  let skipped = '\uFEFF';
  for (const piece of source()) {
    if (piece === '') continue;
    const lines = (piece[0] === skipped ? piece.slice(1) : piece).split(/\r\n?|\n/);
    skipped = piece.endsWith('\r') ? '\n' : '';
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    requireParsable(rest.length);
    yield* lines;
  }
  yield rest;
}
